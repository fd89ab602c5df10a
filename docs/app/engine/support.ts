/** Whether the browser has what Pyodide needs: WebAssembly exceptions, and module workers. */
export function canRunEngine(): boolean {
  let readsWorkerType = false;
  try {
    // The options are read before the address is found wanting, so no worker ever starts.
    new Worker("http://", {
      get type() {
        readsWorkerType = true;
        return "module" as const;
      },
    });
  } catch {
    // As intended.
  }
  const wasm = typeof WebAssembly === "object" && "Tag" in WebAssembly;
  return readsWorkerType && wasm && "toSorted" in Array.prototype;
}
