// Keeps tables in IndexedDB: a record each, with its fighters and its events apart, so that an
// action writes only what it changed. docs/dev/formats.md describes the layout.
import { type IDBPDatabase, openDB } from "idb";
import { storageName } from "../site/names";
import { base, type Language } from "../site/page";
import type { Entry, Fighter, GameEvent, Head, Overview } from "./views";

export interface TableRecord {
  id: string;
  /** Counts the writes. One that expected another count is refused. */
  revision: number;
  head: Head;
  /** How many events there are, those that were undone included. */
  total: number;
  used: number;
  deleted: boolean;
  /** These three and the fighters' cards let a table show before the engine is up. */
  lang: Language;
  overview: Overview;
  recent: Entry[];
}

export interface Saved {
  record: TableRecord;
  fighters: Fighter[];
}

export interface Patch extends Saved {
  gone?: number[];
  /** These replace all the events from `from` on. */
  events?: { from: number; list: GameEvent[] };
}

export class ConflictError extends Error {}

export interface Store {
  durable: boolean;
  list(): Promise<TableRecord[]>;
  load(id: string): Promise<Saved | undefined>;
  /** From `from` up to, but without, `to`. */
  events(id: string, from: number, to: number): Promise<GameEvent[]>;
  /** Writes all of it or nothing, and only if the stored revision is the one before. */
  write(patch: Patch): Promise<void>;
  /** Changes what is not part of the game, and so needs no new revision. */
  mark(id: string, marks: Partial<Pick<TableRecord, "used" | "deleted">>): Promise<void>;
  erase(id: string): Promise<void>;
}

const STORES = ["tables", "fighters", "events"];
const within = (id: string, from = 0, to = Infinity) =>
  IDBKeyRange.bound([id, from], [id, to], false, true);

export async function openDatabase(): Promise<Store> {
  const db: IDBPDatabase = await openDB(storageName(base, "tables"), 1, {
    upgrade(fresh) {
      for (const name of STORES) fresh.createObjectStore(name);
    },
    blocking: () => db.close(),
  });
  return {
    durable: true,
    list: () => db.getAll("tables"),
    events: async (id, from, to) => (from < to ? db.getAll("events", within(id, from, to)) : []),

    async load(id) {
      const reading = db.transaction(STORES);
      const [record, fighters] = await Promise.all([
        reading.objectStore("tables").get(id),
        reading.objectStore("fighters").getAll(within(id)),
      ]);
      return record && { record, fighters };
    },

    async write({ record, fighters, gone = [], events }) {
      const { id } = record;
      const writing = db.transaction(STORES, "readwrite", { durability: "strict" });
      const requests: Promise<unknown>[] = [writing.done];
      const store = (name: string) => writing.objectStore(name);
      try {
        const stored: TableRecord | undefined = await store("tables").get(id);
        if ((stored?.revision ?? 0) !== record.revision - 1) throw new ConflictError();
        requests.push(store("tables").put(record, id));
        for (const one of fighters) requests.push(store("fighters").put(one, [id, one.state.id]));
        for (const who of gone) requests.push(store("fighters").delete([id, who]));
        if (events) requests.push(store("events").delete(within(id, events.from)));
        events?.list.forEach((event, index) => {
          requests.push(store("events").put(event, [id, events.from + index]));
        });
      } catch (error) {
        void Promise.allSettled(requests);
        writing.abort();
        throw error;
      }
      await Promise.all(requests);
    },

    async mark(id, marks) {
      const writing = db.transaction("tables", "readwrite");
      const record = await writing.store.get(id);
      await Promise.all([record && writing.store.put({ ...record, ...marks }, id), writing.done]);
    },

    async erase(id) {
      const writing = db.transaction(STORES, "readwrite");
      const erased = STORES.map((name) =>
        writing.objectStore(name).delete(name === "tables" ? id : within(id)),
      );
      await Promise.all([...erased, writing.done]);
    },
  };
}
