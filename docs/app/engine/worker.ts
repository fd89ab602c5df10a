// The engine's worker: starts Python, then answers requests in the order that they came.
import { download, fromShelf } from "./download";
import type { FromWorker, Start, ToWorker } from "./messages";
import type { Python } from "./python";
import { snapshots } from "./snapshot";

/** Pyodide's large script is bundled apart, so that the other files are read while it loads. */
declare const PYTHON_SCRIPT: string;

/** How long the engine must have been idle before it spends time on a snapshot. */
const QUIET_MS = 1000;

let python: Promise<Python>;
let lastAsked = 0;

const tell = (message: FromWorker) => postMessage(message);
const fail = (error: unknown) => tell({ failed: String(error) });

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  lastAsked = performance.now();
  if ("start" in data) {
    python = start(data.start);
    python.catch(fail);
  } else {
    python.then(({ call }) => tell({ id: data.id, answer: call(data.request) })).catch(fail);
  }
});

async function start({ base, files }: Start): Promise<Python> {
  const site = new URL(base);
  const store = snapshots(site, [location.href, ...Object.values(files).map(({ hash }) => hash)]);
  const [{ startPython }, parts, snapshot] = await Promise.all([
    import(new URL(PYTHON_SCRIPT, site).href) as Promise<typeof import("./python")>,
    fromShelf(site, files).catch(() => download(site, files, (progress) => tell({ progress }))),
    store.load(),
  ]);

  const restored = snapshot && (await startPython(parts, snapshot).catch(() => undefined));
  const started = restored ?? (await startPython(parts));
  tell({ ready: restored ? "snapshot" : "fresh" });
  lastAsked = performance.now();
  // A snapshot only makes the next start quicker, so no failure to make one matters.
  if (!restored) saveSnapshot(started, store.save).catch(() => {});
  return started;
}

async function saveSnapshot(started: Python, save: (data: Uint8Array) => Promise<void>) {
  do await quiet();
  while (started.importMore());
  await save(started.snapshot());
  tell({ snapshotSaved: true });
}

async function quiet(): Promise<void> {
  const left = () => lastAsked + QUIET_MS - performance.now();
  do await new Promise((resolve) => setTimeout(resolve, left()));
  while (left() > 0);
}
