import { useState } from "preact/hooks";
import { IconButton } from "../site/Icon";
import { forget, remember, type Sheet, sheetsOf } from "./sheets";
import type { Values } from "./views";
import { t } from "./words";

export function Roster({ game, pick }: { game: string; pick(values: Values): void }) {
  const [forgotten, setForgotten] = useState<Sheet>();
  const sheets = sheetsOf(game);
  if (!sheets.length && !forgotten) return null;

  function drop(sheet: Sheet): void {
    forget(sheet);
    setForgotten(sheet);
  }

  function restore(sheet: Sheet): void {
    remember(sheet);
    setForgotten(undefined);
  }

  return (
    <fieldset class="options roster">
      <legend>{t("roster")}</legend>
      {sheets.map((sheet) => {
        const name = String(sheet.values.name);
        return (
          <span key={name}>
            <button type="button" class="button" onClick={() => pick(sheet.values)}>
              {name}
            </button>
            <IconButton icon="close" label={t("forget", { name })} onClick={() => drop(sheet)} />
          </span>
        );
      })}
      {forgotten && (
        <button type="button" class="button" onClick={() => restore(forgotten)}>
          {t("restore", { name: String(forgotten.values.name) })}
        </button>
      )}
    </fieldset>
  );
}
