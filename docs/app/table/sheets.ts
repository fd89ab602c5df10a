import { stored } from "../site/stored";
import type { Values } from "./views";

/** A character or a template: the values of the form that adds a fighter. */
export interface Sheet {
  game: string;
  values: Values;
}

const roster = stored<{ sheets: Sheet[] }>("roster", 1, ({ sheets }) => ({
  sheets: Array.isArray(sheets) ? sheets.filter((sheet) => sheet?.values?.name) : [],
}));

const same = (one: Sheet, other: Sheet) =>
  one.game === other.game && one.values.name === other.values.name;

export const sheetsOf = (game: string) =>
  roster.current.value.sheets.filter((one) => one.game === game);

export function forget(sheet: Sheet): void {
  roster.change(({ sheets }) => ({ sheets: sheets.filter((other) => !same(sheet, other)) }));
}

export function remember(sheet: Sheet): void {
  roster.change(({ sheets }) => ({
    sheets: [...sheets.filter((other) => !same(sheet, other)), sheet],
  }));
}
