// What is up on the table's screen, and what a tap on any of its buttons does.
import { signal } from "@preact/signals";
import type { Fault } from "../engine/answers";
import { act, inTurn } from "./open";
import { faultOf } from "./refusals";
import type { Scope } from "./scopes";
import { table } from "./shown";
import type { Command } from "./views";

type Overlay =
  | { kind: "form"; command: Command; realDice?: boolean }
  | { kind: "menu"; title: string; commands: Command[] }
  | { kind: "tables" }
  /** `at` is the index of an event, which names its action, its round and its fight too. */
  | { kind: "post"; at: number; scope: Scope };

/** With the table that it was raised on. */
export const overlay = signal<(Overlay & { tableId: string }) | undefined>(undefined);
export const fault = signal<Fault | undefined>(undefined);
export const working = signal(false);

/** The table that a tap is meant for: that of the open sheet, or else the one on the screen. */
const tapped = () => overlay.peek()?.tableId ?? table.peek()?.record.id ?? "";

export function raise(what: Overlay | undefined, tableId = tapped()): void {
  fault.value = undefined;
  overlay.value = what && { ...what, tableId };
}

export function report(error: unknown): void {
  fault.value = faultOf(error);
}

/** Does one thing at a time, and shows any refusal. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  if (working.peek()) return;
  working.value = true;
  fault.value = undefined;
  await work().catch(report);
  working.value = false;
}

export function attemptOnTable(work: (id: string) => Promise<unknown>, id = tapped()) {
  return attempt(() => inTurn(() => work(id)));
}

export async function press(command: Command): Promise<void> {
  if (command.form) return raise({ kind: "form", command });
  const tableId = tapped();
  raise(undefined);
  await attemptOnTable((id) => act(id, command.command, command.args), tableId);
  // Its form says what the rules have against it, and lets the referee go ahead anyway.
  if (fault.peek()?.code === "against-the-rules") raise({ kind: "form", command }, tableId);
}
