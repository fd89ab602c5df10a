import { signal } from "@preact/signals";
import type { Entry } from "../rolling/log";

export interface Pad {
  faces: number[];
  /** Of the next die. */
  sides: number;
  /** Whose it is, in words, unless it is simply the reader's. */
  whose?: string;
  /** How many dice are still wanted at least, this one included. */
  left?: number;
  /** Must end in new `faces`, or in the pad being taken away. */
  enter(faces: number[]): void;
}

export type Shown =
  | { kind: "waiting" }
  | { kind: "result"; entry: Entry }
  | { kind: "message"; text: string }
  | { kind: "term"; term: string; meaning: string; rule: string }
  | ({ kind: "pad" } & Pad);

export const shown = signal<Shown | undefined>(undefined);
export const rollerOpen = signal(false);
/** What was tapped on the page to bring the tray up. */
export const anchor = signal<HTMLElement | undefined>(undefined);

export function show(what: Shown | undefined, from?: HTMLElement | null): void {
  if (!from?.closest(".tray")) anchor.value = from ?? undefined;
  shown.value = what;
}

export function say(text: string, from?: HTMLElement | null): void {
  show({ kind: "message", text }, from);
}
