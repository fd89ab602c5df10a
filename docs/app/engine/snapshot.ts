// Keeps a copy of Python's memory on the device, to start from next time. Pyodide's snapshots
// are a private API, so one is used only by the very files that made it, and only if intact.
import { openDB } from "idb";
import { storageName } from "../site/names";
import { pack, unpack } from "./packing";

interface Saved {
  version: 1;
  release: string;
  checksum: number;
  /** A database hands a large blob back sooner than a buffer. */
  data: Blob;
}

const STORE = "snapshot";
/** A database that does not answer must not hold up the start. */
const PATIENCE_MS = 3000;

export function snapshots(base: URL, madeBy: string[]) {
  const release = madeBy.join(" ");

  async function using<T>(work: (db: Awaited<ReturnType<typeof openDB>>) => Promise<T>) {
    const db = await openDB(storageName(base, "engine"), 1, {
      upgrade: (fresh) => fresh.createObjectStore(STORE),
    });
    return work(db).finally(() => db.close());
  }

  async function read(): Promise<Uint8Array | undefined> {
    const saved: Saved = await using((db) => db.get(STORE, "latest"));
    if (saved.release !== release) return undefined;
    const data = await saved.data.arrayBuffer();
    return saved.checksum === checksum(data) ? unpack(data) : undefined;
  }

  return {
    load: () =>
      Promise.race([
        read().catch(() => undefined),
        new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
      ]),
    async save(memory: Uint8Array): Promise<void> {
      const data = pack(memory);
      // The user's tables matter more than a quick start.
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate()) ?? {};
      if (quota - usage < 4 * data.byteLength) throw new RangeError("too little room");
      const saved: Saved = {
        version: 1,
        release,
        checksum: checksum(data),
        data: new Blob([data]),
      };
      await using((db) => db.put(STORE, saved, "latest"));
    },
  };
}

/** Cheap enough for every start, and there without HTTPS, as `crypto.subtle` is not. */
function checksum(data: ArrayBuffer): number {
  const words = new Int32Array(data);
  let sum = words.length;
  for (let index = 0; index < words.length; index++) {
    sum = Math.imul((sum ^ (sum >>> 15)) + (words[index] as number), 0x01000193);
  }
  return sum;
}
