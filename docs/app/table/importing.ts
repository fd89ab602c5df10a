// Opens files as tables, one after another, while play goes on.
import { signal } from "@preact/signals";
import { decodeText } from "./encodings";
import { call, inTurn, type Whole } from "./open";
import { faultOf, Refusal } from "./refusals";
import { fault, overlay } from "./screen";
import { refresh } from "./shown";
import { adopt, choose, nameOf } from "./tables";
import { t } from "./words";

/** Few enough that a tap waits no time behind them. */
const ENTRIES_AT_ONCE = 100;

/** The first is being read. */
export const queued = signal<File[]>([]);
/** From 0 to 1. */
export const progress = signal(0);
/** The names of the tables that the latest files became. */
export const arrived = signal<string[]>([]);

export async function importFiles(files: File[], mostBytes: number): Promise<void> {
  const busy = queued.peek().length > 0;
  queued.value = [...queued.peek(), ...files];
  if (busy) return;
  arrived.value = [];
  fault.value = undefined;
  const failures: string[] = [];
  for (let [file] = queued.peek(); file; [file] = queued.peek()) {
    progress.value = 0;
    try {
      const record = await adopt(await checked(await textOf(file, mostBytes)));
      // An open sheet belongs to the table under it.
      await (overlay.peek() ? inTurn(refresh) : choose(record.id));
      arrived.value = [...arrived.peek(), nameOf(record)];
    } catch (error) {
      failures.push(t("notImported", { file: file.name, why: faultOf(error).message }));
      fault.value = { code: "not-imported", message: failures.join("\n") };
    }
    queued.value = queued.peek().slice(1);
  }
}

export async function textOf(file: File, mostBytes: number): Promise<string> {
  // UTF-16 doubles a file's size without adding anything to it.
  const wide = (await bytesOf(file.slice(0, 4))).includes(0);
  if (file.size > mostBytes * (wide ? 2 : 1)) {
    const message = t("tooLarge", { limit: mostBytes / 2 ** 20 });
    throw new Refusal({ code: "too-large", message });
  }
  return decodeText(await bytesOf(file));
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Refusal({ code: "unreadable", message: t("unreadable") });
  }
}

export async function checked(text: string): Promise<Whole> {
  type Step = Whole | { progress: number };
  let answer = await call<Step>("import", { text, most: ENTRIES_AT_ONCE });
  while (!("state" in answer)) {
    progress.value = answer.progress;
    answer = await call<Step>("import", { most: ENTRIES_AT_ONCE });
  }
  return answer;
}
