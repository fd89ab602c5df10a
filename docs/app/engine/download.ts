import { keepIfGenuine, keyOf, shelfName } from "../offline/shelf";
import type { EngineFile, EngineFiles } from "./messages";

export interface EngineParts {
  wasm: WebAssembly.Module;
  stdlib: Uint8Array<ArrayBuffer>;
  wheel: Uint8Array<ArrayBuffer>;
}

/** A download that brings nothing for this long counts as cut off. */
const STALL_MS = 30_000;

/** The copy that was saved for offline use, compiled while it is read. Fails if there is none. */
export async function fromShelf(base: URL, files: EngineFiles): Promise<EngineParts> {
  async function saved(file: EngineFile): Promise<Response> {
    const response = await caches.match(keyOf(base, file), { cacheName: shelfName(base) });
    if (!response) throw new Error(`${file.url} is not saved`);
    return response;
  }
  const read = async (file: EngineFile) => new Uint8Array(await (await saved(file)).arrayBuffer());
  const typed = ({ body }: Response) =>
    new Response(body, { headers: { "content-type": "application/wasm" } });

  const [wasm, stdlib, wheel] = await Promise.all([
    WebAssembly.compileStreaming(saved(files.wasm).then(typed)),
    read(files.stdlib),
    read(files.wheel),
  ]);
  return { wasm, stdlib, wheel };
}

export async function download(
  base: URL,
  files: EngineFiles,
  report: (progress: number) => void,
): Promise<EngineParts> {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const stop = new AbortController();
  let watchdog = setTimeout(() => stop.abort(), STALL_MS);
  let arrived = 0;

  function count(bytes: number): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stop.abort(), STALL_MS);
    const percent = (sum: number) => Math.floor((100 * sum) / total);
    if (percent(arrived + bytes) > percent(arrived)) report((arrived + bytes) / total);
    arrived += bytes;
  }

  async function get(file: EngineFile, cache: RequestCache): Promise<Uint8Array<ArrayBuffer>> {
    const response = await fetch(new URL(file.url, base), { signal: stop.signal, cache });
    const reader = response.ok && response.body?.getReader();
    if (!reader) throw new Error(`${file.url} answered ${response.status}`);
    const bytes = new Uint8Array(file.size);
    let filled = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, filled);
      filled += chunk.value.length;
      count(chunk.value.length);
    }
    if (filled < file.size) throw new Error(`${file.url} was cut short`);
    // Left for the service worker, so that it does not download the engine a second time.
    void keepIfGenuine(base, file, bytes, response.headers).catch(() => {});
    return bytes;
  }

  // The browser's cache may hold the very copy that failed last time.
  const either = (file: EngineFile) => get(file, "default").catch(() => get(file, "reload"));
  try {
    const [wasm, stdlib, wheel] = await Promise.all([
      either(files.wasm).then((bytes) => WebAssembly.compile(bytes)),
      either(files.stdlib),
      either(files.wheel),
    ]);
    return { wasm, stdlib, wheel };
  } finally {
    clearTimeout(watchdog);
  }
}
