// Saves a fighter to the library.
import { causeOf, keep } from "../library/store";
import type { Data } from "../library/things";
import { playWith, readyToPlay, withoutId } from "./linked";
import { call } from "./open";
import { Refusal } from "./refusals";
import { said } from "./screen";
import type { Values } from "./views";
import { t } from "./words";

async function exported(table: string, fighter: number) {
  await readyToPlay(table);
  return call<{ character: Data; seat: Values }>("character", { table, fighter });
}

function refused(error: unknown): never {
  throw new Refusal({ code: "not-saved", message: causeOf(error) });
}

/** One who came in a table's file keeps its id, and so is known again when its owner shares it. */
export async function saveCharacter(table: string, fighter: number): Promise<void> {
  const { character, seat } = await exported(table, fighter);
  const [id, data] = [character.id as string | undefined, withoutId(character)];
  const thing = await keep({ kind: "character", id, data, seat }).catch(refused);
  if (id) await readyToPlay(table);
  else await playWith([thing], table, "sheet", { fighter, character: { ...data, id: thing.id } });
  said.value = t("savedCharacter", { name: data.name });
}

/** Unhurt, and without the number that told it from its fellows. */
export async function saveTemplate(table: string, fighter: number): Promise<void> {
  const { character, seat } = await exported(table, fighter);
  const { status: _, ...sheet } = withoutId(character);
  const data = { ...sheet, name: character.name.replace(/ \d+$/, "") };
  await keep({ kind: "template", data, seat }).catch(refused);
  said.value = t("savedTemplate", { name: data.name });
}
