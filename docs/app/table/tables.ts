// The list of tables: making, choosing, deleting, and moving them in and out of files.
import { signal } from "@preact/signals";
import { language } from "../site/page";
import { ownSwitches } from "../switches/state";
import { decodeText } from "./encodings";
import {
  call,
  inTurn,
  otherTabs,
  RECENT,
  Refusal,
  show,
  stateOf,
  store,
  table,
  write,
} from "./open";
import type { TableRecord } from "./store";
import type { Entry, GameEvent, News, State } from "./views";
import { t } from "./words";

/** The one used last comes first. */
export const tables = signal<TableRecord[]>([]);

export async function refresh(): Promise<void> {
  tables.value = (await (await store).list()).sort((one, other) => other.used - one.used);
  const [open, live] = [table.peek()?.record, tables.peek().filter(({ deleted }) => !deleted)];
  const wanted = live.find(({ id }) => id === open?.id) ?? live[0];
  if (!open || wanted?.id !== open.id || wanted.revision > open.revision) await show(wanted?.id);
}

export const choose = (id: string) => mark(id, { used: Date.now(), deleted: false }, id);
export const discard = (id: string) => mark(id, { deleted: true });

export async function erase(id: string): Promise<void> {
  await (await store).erase(id);
  await refresh();
}

const mark = (id: string, marks: Partial<TableRecord>, open?: string) =>
  inTurn(async () => {
    await (await store).mark(id, marks);
    if (open) await show(open);
    await refresh();
    otherTabs.postMessage(id);
  });

export async function create(game: string, gameName: string): Promise<void> {
  const number = tables.peek().filter(({ overview }) => overview.game === game).length + 1;
  const name = number > 1 ? `${gameName} ${number}` : gameName;
  const { state } = await call<{ state: State }>(
    "new",
    { game, name },
    { rules: ownSwitches.peek() },
  );
  await adopt(state, []);
}

/** Always as a table of its own, so that an import overwrites nothing. */
export async function importFile(file: File, mostBytes: number): Promise<void> {
  const start = new Uint8Array(await file.slice(0, 4).arrayBuffer());
  // UTF-16 doubles a file's size without adding anything to it.
  if (file.size > mostBytes * (start.includes(0) ? 2 : 1)) {
    throw new Refusal({
      code: "too-large",
      message: t("tooLarge", { limit: mostBytes / 2 ** 20 }),
    });
  }
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const { state } = await call<{ state: State }>("import", { text });
  await adopt(state, JSON.parse(text).events);
}

const adopt = (state: State, list: GameEvent[]) =>
  inTurn(async () => {
    // Not `randomUUID`, which plain HTTP lacks.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const { head, overview, fighters } = await call<News>("open", { table: id, state });
    const events = list.slice(Math.max(0, head.entries - RECENT), head.entries);
    const { entries: recent } = await call<{ entries: Entry[] }>("tell", { table: id, events });
    const marks = { revision: 1, total: list.length, used: Date.now(), deleted: false };
    const record = { id, ...marks, head, lang: language.peek(), overview, recent };
    await write({ record, fighters, events: { from: 0, list } });
    void navigator.storage?.persist?.();
    await show(id);
    await refresh();
  });

/** Needs no engine, so that a table can be rescued whatever else has failed. */
export async function exportTable(): Promise<void> {
  const saved = await (await store).load(table.peek()?.record.id ?? "");
  if (!saved) return;
  const { id, total, overview } = saved.record;
  const events = await (await store).events(id, 0, total);
  // The version is that of the states and events in the database, which go out as they are.
  const file = { format: "rules-roller/table", version: 1, state: stateOf(saved), events };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
  const name = overview.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "table";
  link.download = `${name}-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
