import { useState } from "preact/hooks";
import { clearLog, type Entry, entries } from "../rolling/log";
import { isolate } from "../site/isolate";
import { language } from "../site/page";
import { storageFailed } from "../site/stored";
import { Dice } from "./Dice";
import { useWording } from "./wording";
import { t } from "./words";

const MOST_DICE = 12;

export function Log() {
  const [open, setOpen] = useState(false);
  const [sure, setSure] = useState(false);
  const listed = open ? entries() : [];

  function clear(): void {
    if (sure) clearLog();
    setSure(!sure);
  }

  return (
    <details class="log" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("log")}</summary>
      {storageFailed.value && <p class="fault">{t("notSaved")}</p>}
      <ol>
        {listed.map((entry) => (
          <Line key={entry.serial} entry={entry} />
        ))}
      </ol>
      {listed.length ? (
        <button type="button" class="button" onClick={clear} onBlur={() => setSure(false)}>
          {t(sure ? "confirmClear" : "clearLog")}
        </button>
      ) : (
        <p class="note">{t("emptyLog")}</p>
      )}
    </details>
  );
}

function Line({ entry }: { entry: Entry }) {
  const { result, lang } = useWording(entry);
  const time = new Date(entry.time).toLocaleTimeString(language.value, { timeStyle: "short" });
  return (
    <li lang={lang} data-tone={result.tone}>
      <small>
        № {entry.serial} · {time} · {isolate(result.title)}
        {result.typed && ` · ${t("typed")}`}
      </small>
      <Dice rolls={result.rolls} most={MOST_DICE} />
      <strong>{isolate(result.headline)}</strong> <span class="why">{isolate(result.why)}</span>
    </li>
  );
}
