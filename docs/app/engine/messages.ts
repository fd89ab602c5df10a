// What the page and the engine's worker say to each other.

export interface EngineFile {
  url: string;
  size: number;
  hash: string;
}

export type EngineFiles = Record<"wasm" | "stdlib" | "wheel", EngineFile>;

export interface Start {
  base: string;
  files: EngineFiles;
}

export type ToWorker = { start: Start } | { id: number; request: string };

export type FromWorker =
  | { progress: number }
  | { ready: "fresh" | "snapshot" }
  | { snapshotSaved: true }
  | { failed: string }
  | { id: number; answer: string };
