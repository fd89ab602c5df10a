// Starts Pyodide from bytes that are already here. It fetches nothing itself, so no MIME type
// that a host gets wrong can stop it.
import { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's loader comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { EngineBytes } from "./download";

const WHEEL = "/roller.whl";

export interface Python {
  call(request: string): string;
  /** Imports one more of the modules that a snapshot should hold; false when none is left. */
  importMore(): boolean;
  snapshot(): Uint8Array;
}

export async function startPython(bytes: EngineBytes, snapshot?: Uint8Array): Promise<Python> {
  const pyodide = await withOwnFiles(bytes, () =>
    loadPyodide({
      indexURL: "/",
      packageBaseUrl: "/",
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    }),
  );
  // A snapshot holds Python's memory, but not its files.
  pyodide.FS.writeFile(WHEEL, bytes.wheel);
  if (!snapshot) {
    pyodide.runPython(`
import sys
sys.path.insert(0, "${WHEEL}")
from roller.api import call_json, preload
preloading = preload()`);
  }
  const call: Python["call"] = pyodide.globals.get("call_json");
  if (snapshot && !JSON.parse(call('{"action":"roll","args":{"notation":"d6"}}')).ok) {
    throw new Error("The snapshot does not roll.");
  }
  return {
    call,
    importMore: () => pyodide.runPython("next(preloading, None) is not None"),
    snapshot: () => pyodide.makeMemorySnapshot(),
  };
}

/** Answers Pyodide's two fetches, and notices a failed compile, which it would wait out for ever. */
function withOwnFiles<T>(bytes: EngineBytes, load: () => Promise<T>): Promise<T> {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise<T>((resolve, reject) => {
    globalThis.fetch = async (url) =>
      new Response(String(url).endsWith(".wasm") ? null : bytes.stdlib);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instance = WebAssembly.instantiate(bytes.wasm, imports);
      instance.catch(reject);
      return instance;
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
