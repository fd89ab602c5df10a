// Keeps a copy of Python's memory on the device, to start from next time. Pyodide's snapshots
// are a private API, so one is used only by the very files that made it, and only if intact.
import { openDB } from "idb";
import { storageName } from "../site/names";
import { pack, unpack } from "./packing";

interface Saved {
  version: 1;
  release: string;
  checksum: number;
  data: Blob | ArrayBuffer;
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
    const data = saved.data instanceof Blob ? await saved.data.arrayBuffer() : saved.data;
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
      const saved: Saved = { version: 1, release, checksum: checksum(data), data };
      const put = (record: Saved) => using((db) => db.put(STORE, record, "latest"));
      // A blob is read back sooner, but WebKit stores none in a private window.
      await put({ ...saved, data: new Blob([data]) }).catch(() => put(saved));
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
