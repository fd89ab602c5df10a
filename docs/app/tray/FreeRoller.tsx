import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../engine/answers";
import { roll, rollRealDice } from "../rolling/roll";
import { Icon } from "../site/Icon";
import { linkTo } from "../site/page";
import { t as site } from "../site/words";
import { Log } from "./Log";
import { t } from "./words";

const QUICK = ["d6", "2d6", "3d6", "d10", "d20", "d%"];
const notation = signal("2d6");

export function FreeRoller() {
  const form = useRef<HTMLFormElement>(null);
  const [faces, setFaces] = useState("");
  const [fault, setFault] = useState<Fault>();
  const field = (name: string) => form.current?.elements.namedItem(name) as HTMLInputElement;

  // A button, not the field: on a phone the keyboard would cover the tray.
  useLayoutEffect(() => form.current?.querySelector("button")?.focus({ preventScroll: true }), []);

  function onFault(found: Fault): void {
    setFault(found);
    if (found.position === undefined) return;
    field("notation").focus();
    field("notation").setSelectionRange(found.position, found.position + 1);
  }

  async function go(how: typeof roll, from: EventTarget | null, typed = ""): Promise<void> {
    setFault(undefined);
    const question = { action: "roll", args: { notation: notation.value } };
    const dice = typed.trim() || undefined;
    if (await how(question, { from: from as HTMLElement, dice, onFault })) setFaces("");
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void go(roll, event.submitter, faces);
  }

  const marked = (name: string) =>
    fault?.field === name ? { "aria-invalid": true, "aria-describedby": "roller-fault" } : {};
  return (
    <div class="roller">
      <form ref={form} onSubmit={submit} aria-label={t("freeRoll")} autocomplete="off">
        <p class="result-title">{t("freeRoll")}</p>
        <div class="quick">
          {QUICK.map((dice) => (
            <button
              type="button"
              class="button"
              key={dice}
              onClick={(event) => {
                notation.value = dice;
                return go(roll, event.currentTarget);
              }}
            >
              {dice}
            </button>
          ))}
        </div>
        <div class="pair">
          <label>
            {t("notation")}
            <input
              type="text"
              name="notation"
              value={notation}
              onInput={(event) => {
                notation.value = event.currentTarget.value;
              }}
              autocapitalize="off"
              spellcheck={false}
              {...marked("notation")}
            />
          </label>
          <label>
            {t("faces")}
            <input
              type="text"
              name="dice"
              placeholder="3 5"
              value={faces}
              onInput={(event) => setFaces(event.currentTarget.value)}
              {...marked("dice")}
            />
          </label>
        </div>
        <p class="fault" id="roller-fault" role="alert">
          {fault?.message}
        </p>
        <div class="widget-actions">
          <button type="submit" class="button primary">
            <Icon name="die" /> {site("roll")}
          </button>
          <button type="button" class="button" onClick={(e) => go(rollRealDice, e.currentTarget)}>
            <Icon name="hand" /> {site("realDice")}
          </button>
        </div>
      </form>
      <a class="to-odds" href={linkTo(`odds/?a=${encodeURIComponent(notation.value)}`)}>
        {t("odds")}
      </a>
      <Log />
    </div>
  );
}
