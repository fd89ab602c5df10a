import { useEffect, useState } from "preact/hooks";
import { FormField } from "../forms/Fields";
import { copy } from "../site/clipboard";
import { type Language, language } from "../site/page";
import { stored } from "../site/stored";
import { t as site } from "../site/words";
import { Dialog } from "./Dialog";
import { call, inTurn, loaded, store } from "./open";
import { faultOf } from "./screen";
import type { Field, GameEvent } from "./views";
import { t } from "./words";

/** The same forum, post after post. Hiding numbers is not remembered: it starts on every time. */
const habits = stored<{ style: string; lang?: Language; ending: boolean }>("posts", 1, (found) => ({
  style: "text",
  ending: false,
  ...found,
}));

function chosen(events: GameEvent[], at: number, scope: string): GameEvent[] {
  const one = events[at];
  if (scope === "action") return events.filter(({ action }) => action === one?.action);
  return events.filter(
    ({ fight, round }) => scope === "all" || (fight === one?.fight && round === one.round),
  );
}

export function Post({ at, scope: opening }: { at: number; scope: string }) {
  const [once, setOnce] = useState({ scope: opening, hide: true });
  const [text, setText] = useState("");
  const [status, setStatus] = useState("");
  const values = { lang: language.value, ...habits.current.value, ...once };
  const { scope, lang, ...options } = values;

  useEffect(() => {
    setStatus("");
    inTurn(async () => {
      const { id, head } = (await loaded()).record;
      const events = chosen(await (await store).events(id, 0, head.entries), at, scope);
      const { style, hide, ending } = options;
      setText(
        (await call<{ text: string }>("post", { table: id, events, style, hide, ending }, { lang }))
          .text,
      );
    }).catch((error) => setStatus(faultOf(error).message));
  }, [JSON.stringify(values)]);

  const languages = [...document.querySelectorAll<HTMLElement>(".languages a")];
  const fields: Omit<Field, "value" | "more">[] = [
    {
      kind: "one",
      name: "scope",
      label: t("scope"),
      options: [
        ["action", t("action")],
        ["round", t("round")],
        ["all", t("all")],
      ],
    },
    {
      kind: "one",
      name: "style",
      label: t("style"),
      options: [
        ["text", t("plain")],
        ["markdown", "Markdown"],
        ["bbcode", "BBCode"],
      ],
    },
    {
      kind: "one",
      name: "lang",
      label: t("language"),
      options: languages.map((link) => [link.lang, link.textContent ?? ""]),
    },
    { kind: "flag", name: "hide", label: t("hide") },
    { kind: "flag", name: "ending", label: t("ending") },
  ];

  function change(name: string, value: unknown): void {
    if (name in once) setOnce({ ...once, [name]: value });
    else habits.change((old) => ({ ...old, [name]: value }));
  }

  return (
    <Dialog title={t("post")}>
      <div class="sheet-body widget-fields post">
        {fields.map((field) => (
          <FormField
            key={field.name}
            field={field}
            value={values[field.name as keyof typeof values]}
            change={(value) => change(field.name, value)}
          />
        ))}
      </div>
      <div class="sheet-foot">
        <textarea readOnly rows={7} lang={lang} aria-label={t("preview")} value={text} />
        <p class="note" role="status">
          {status}
        </p>
        <div class="controls">
          <button
            type="button"
            class="button primary"
            disabled={!text}
            onClick={async () => setStatus((await copy(text)) ? site("copied") : t("copyByHand"))}
          >
            {t("copy")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
