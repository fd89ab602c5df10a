import { useLayoutEffect, useState } from "preact/hooks";
import { Icon, IconButton } from "../site/Icon";
import { Modifiers } from "../tray/Result";
import { loaded, RECENT, tell } from "./open";
import type { Scope } from "./scopes";
import { attemptOnTable, raise } from "./screen";
import type { TableRecord } from "./store";
import type { Entry } from "./views";
import { t } from "./words";

export function Lines({ entry }: { entry: Entry }) {
  return (
    <>
      {entry.lines.map(({ text, working, modifiers }, index) => (
        <div key={index} class={working ? "working" : undefined}>
          {text}
          <Modifiers modifiers={modifiers} />
        </div>
      ))}
    </>
  );
}

export function Story({ record: { id, head, recent } }: { record: TableRecord }) {
  const [earlier, setEarlier] = useState<Entry[]>([]);
  useLayoutEffect(() => setEarlier([]), [recent]);
  const entries = [...earlier, ...recent];
  const first = head.entries - entries.length;
  const post = (at: number, scope: Scope) => () => raise({ kind: "post", at, scope });

  async function readEarlier(): Promise<void> {
    await loaded(id);
    setEarlier([...(await tell(id, first - 4 * RECENT, first)), ...earlier]);
  }

  if (!entries.length) return null;
  return (
    <section class="story">
      <div class="story-line">
        <h2>{t("log")}</h2>
        <button type="button" class="button" data-post onClick={post(head.entries - 1, "round")}>
          <Icon name="copy" /> {t("post")}
        </button>
      </div>
      {first > 0 && (
        <button type="button" class="button" onClick={() => attemptOnTable(readEarlier)}>
          {t("earlier")}
        </button>
      )}
      {entries.map((entry, index) => {
        const before = entries[index - 1];
        return (
          <div key={first + index}>
            {entry.heading !== before?.heading && (
              <div class="story-line">
                <h3>{entry.heading}</h3>
                <IconButton
                  icon="copy"
                  label={t("postThis", { what: entry.heading })}
                  onClick={post(first + index, "round")}
                />
              </div>
            )}
            <div class={entry.action === before?.action ? "story-line" : "story-line action"}>
              <div>
                <Lines entry={entry} />
              </div>
              {entry.action !== before?.action && (
                <IconButton
                  icon="copy"
                  label={t("postThis", { what: entry.lines[0]?.text ?? "" })}
                  onClick={post(first + index, "action")}
                />
              )}
            </div>
          </div>
        );
      })}
    </section>
  );
}
