// The table that is open: keeps the page, the store and the engine's copy of it in step.
import { signal } from "@preact/signals";
import type { Fault, Request } from "../engine/answers";
import { ask } from "../engine/client";
import { storageName } from "../site/names";
import { base, language } from "../site/page";
import { inMemory } from "./memory";
import { ConflictError, openDatabase, type Patch, type Saved, type Store } from "./store";
import type { Entry, Fighter, GameEvent, News, State, Values } from "./views";
import { t } from "./words";

export const RECENT = 30;

/** Undefined until the store has answered; null if there is no table. */
export const table = signal<Saved | null | undefined>(undefined);
export const store: Promise<Store> = openDatabase().catch(inMemory);
export const otherTabs = new BroadcastChannel(storageName(base, "tables"));

export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** What the engine holds: a table's id and revision, and the language of its cards. */
let inEngine = "";
let queue: Promise<unknown> = Promise.resolve();

const stamp = ({ record }: Saved) => `${record.id} ${record.revision} ${language.peek()}`;

/** Runs one piece of work on the table at a time. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

export async function call<T>(
  action: string,
  args: Values,
  more: Partial<Request> = {},
): Promise<T> {
  const answer = await ask<T>({ action: `table.${action}`, args, ...more });
  if (answer.ok) return answer;
  if (answer.error.code === "no-engine" || answer.error.code === "not-open") inEngine = "";
  throw new Refusal(answer.error);
}

export const stateOf = ({ record, fighters }: Saved): State => ({
  ...record.head,
  fighters: fighters.map(({ state }) => state),
});

/** Shows a stored table at once; the engine catches up when it can. */
export async function show(id: string | undefined): Promise<void> {
  const saved = id === undefined ? undefined : await (await store).load(id);
  table.value = saved && !saved.record.deleted ? saved : null;
}

/** The open table, once the engine holds it too and has worded it afresh. */
export async function loaded(): Promise<Saved> {
  const saved = table.peek();
  if (!saved) throw new Refusal({ code: "not-open", message: t("changedElsewhere") });
  if (inEngine === stamp(saved)) return saved;
  const { record } = saved;
  const { overview, fighters } = await call<News>("open", {
    table: record.id,
    state: stateOf(saved),
  });
  const recent = await tell(record.id, record.head.entries - RECENT, record.head.entries);
  if (table.peek() !== saved) return loaded();
  table.value = { record: { ...record, overview, recent }, fighters };
  inEngine = stamp(saved);
  return table.peek() as Saved;
}

export async function tell(id: string, from: number, to: number): Promise<Entry[]> {
  const events = await (await store).events(id, Math.max(0, from), to);
  return (await call<{ entries: Entry[] }>("tell", { table: id, events })).entries;
}

export const act = (command: string, values: Values, dice?: number[]) =>
  inTurn(async () => {
    const saved = await loaded();
    const { id, head, recent } = saved.record;
    type Acted = News & { event: GameEvent; entry: Entry };
    const news = await call<Acted>("act", { table: id, command, values }, { dice });
    inEngine = "";
    const events = { from: head.entries, list: [news.event] };
    await keep(saved, news, [...recent, news.entry].slice(-RECENT), events);
  });

/** Takes back, or does again, all the events of one action. */
export const travel = (way: "undo" | "redo") =>
  inTurn(async () => {
    const saved = await loaded();
    const { id, head } = saved.record;
    const events: GameEvent[] = [];
    const step = way === "undo" ? -1 : 1;
    for (let at = head.entries + Math.min(step, 0); at >= 0; at += step) {
      const [event] = await (await store).events(id, at, at + 1);
      if (!event || (events[0] && event.action !== events[0].action)) break;
      events.push(event);
    }
    if (!events.length) return;
    const news = await call<News>(way, { table: id, events: step < 0 ? events.reverse() : events });
    inEngine = "";
    await keep(saved, news, await tell(id, news.head.entries - RECENT, news.head.entries));
  });

/** Stores first and shows second, so that whatever is seen as done is on the device. */
async function keep(old: Saved, news: News, recent: Entry[], events?: Patch["events"]) {
  const changed = new Map(news.fighters.map((one) => [one.state.id, one]));
  const kept = old.fighters.filter(
    ({ state }) => !changed.has(state.id) && !news.gone.includes(state.id),
  );
  const fighters: Fighter[] = [...kept, ...news.fighters];
  const lang = language.peek();
  const record = {
    ...old.record,
    revision: old.record.revision + 1,
    head: news.head,
    total: events ? news.head.entries : old.record.total,
    used: Date.now(),
    overview: news.overview,
    lang,
    recent,
  };
  const rewritten = old.record.lang === lang ? news.fighters : fighters;
  await write({ record, fighters: rewritten, gone: news.gone, events });
  inEngine = stamp({ record, fighters });
  table.value = { record, fighters };
}

export async function write(patch: Patch): Promise<void> {
  try {
    await (await store).write(patch);
  } catch (error) {
    if (!(error instanceof ConflictError))
      throw new Refusal({ code: "not-stored", message: t("notStored") });
    await show(patch.record.id);
    throw new Refusal({ code: "conflict", message: t("changedElsewhere") });
  }
  otherTabs.postMessage(patch.record.id);
}
