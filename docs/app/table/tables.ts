// The list of tables: making, choosing and deleting them.
import { activeHouse } from "../library/chosen";
import { ownSwitches } from "../switches/state";
import { playable } from "./house";
import { release } from "./linked";
import { asCopy, copyNumber, freeName } from "./naming";
import { call, inTurn, type Whole, worded } from "./open";
import { otherTabs, refresh, show, store, table, tables, write } from "./shown";
import type { TableRecord } from "./store";
import type { State } from "./views";
import { t } from "./words";

export function nameOf(record: TableRecord): string {
  const [{ name }, number] = [record.overview, copyNumber(record)];
  return number ? t(number > 1 ? "laterCopyOf" : "copyOf", { name, number }) : name;
}

const changing = (work: () => Promise<void>) =>
  inTurn(async () => {
    await work();
    otherTabs.postMessage("");
    await refresh();
  });

export const choose = (id: string) =>
  changing(async () => {
    await (await store).mark(id, { used: Date.now(), deleted: false });
    await show(id);
  });

export const discard = (id: string) =>
  changing(async () => {
    await (await store).mark(id, { deleted: true });
    await release(id);
    if (table.peek()?.record.id !== id) return;
    await show(tables.peek().find((other) => other.id !== id && !other.deleted)?.id);
  });

export const erase = (id: string) =>
  changing(async () => {
    // Another tab may have brought it back since this one listed it.
    if ((await (await store).load(id))?.record.deleted) await (await store).erase(id);
  });

export async function create(game: string, gameName: string): Promise<void> {
  const name = freeName(gameName, tables.peek());
  const rules = ownSwitches.peek();
  const active = activeHouse(game);
  const under = { rules, house: active && (await playable(active)) };
  const { state } = await call<{ state: State }>("new", { game, name }, under);
  await choose((await adopt({ state, events: [] })).id);
}

const SAMPLE = "sample-";

export const isSample = (id: string) => id.startsWith(SAMPLE);

/** By the book, whatever the group plays, as the page that leads here tells it. */
export async function createSample(game: string): Promise<void> {
  const name = freeName(t("sampleName"), await (await store).list());
  await choose((await adopt(await call<Whole>("sample", { game, name }), SAMPLE)).id);
}

/** Stores it as a table of its own, so that nothing is overwritten. */
export const adopt = (whole: Whole, prefix = ""): Promise<TableRecord> =>
  inTurn(async () => {
    // Not `randomUUID`, which plain HTTP lacks.
    const id = prefix + crypto.getRandomValues(new Uint32Array(3)).join("-");
    const patch = await worded({ id, revision: 1, used: Date.now(), deleted: false }, whole);
    const copy = asCopy(patch.record.overview.name, await (await store).list());
    const record = { ...patch.record, copy };
    await write({ ...patch, record });
    void navigator.storage?.persist?.();
    return record;
  });
