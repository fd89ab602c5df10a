// What is up on the table's screen, and what a tap on any of its buttons does.
import { signal } from "@preact/signals";
import type { Fault } from "../engine/answers";
import { act, Refusal } from "./open";
import type { Command } from "./views";

export type Overlay =
  | { kind: "form"; command: Command; realDice?: boolean }
  | { kind: "menu"; title: string; commands: Command[] }
  | { kind: "tables" }
  /** `at` is the index of an event, which names its action and its round too. */
  | { kind: "post"; at: number; scope: "action" | "round" | "all" };

export const overlay = signal<Overlay | undefined>(undefined);
export const fault = signal<Fault | undefined>(undefined);
export const working = signal(false);

export function raise(what: Overlay | undefined): void {
  fault.value = undefined;
  overlay.value = what;
}

export const faultOf = (error: unknown): Fault =>
  error instanceof Refusal ? error.fault : { code: "unexpected", message: String(error) };

/** Does one thing at a time, so that a double tap is not two turns, and shows any refusal. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  if (working.peek()) return;
  working.value = true;
  fault.value = undefined;
  try {
    await work();
  } catch (error) {
    fault.value = faultOf(error);
  } finally {
    working.value = false;
  }
}

export async function press(command: Command): Promise<void> {
  raise(command.form ? { kind: "form", command } : undefined);
  if (command.form) return;
  await attempt(() => act(command.command, command.args));
  // Its form says what the rules have against it, and lets the referee go ahead anyway.
  if (fault.peek()?.code === "against-the-rules") raise({ kind: "form", command });
}
