// Needs no engine, and not even the store, so that a table can be rescued whatever has failed.
import { fileName } from "./naming";
import { fault } from "./screen";
import { store, table } from "./shown";
import { stateOf } from "./store";
import { nameOf } from "./tables";
import { t } from "./words";

/** Only iOS has it on a touch screen: false in Safari, and true in the installed app. */
export const installedOnIos = navigator.maxTouchPoints
  ? (navigator as { standalone?: boolean }).standalone
  : undefined;

export async function exportTable(): Promise<void> {
  const shown = table.peek();
  if (!shown) return;
  const stored = await (await store).whole(shown.record.id).catch(() => undefined);
  const state = stored ? stateOf(stored) : { ...stateOf(shown), entries: 0 };
  const events = stored?.events ?? [];
  const text = JSON.stringify({
    format: "rules-roller/table",
    version: state.version ?? 1,
    state,
    events,
  });
  if (!stored) fault.value = { code: "without-log", message: t("withoutLog") };
  const name = fileName(nameOf(shown.record), new Date());
  await handOver(new File([text], name, { type: "application/json" }));
}

export async function handOver(file: File): Promise<void> {
  // On iOS the share sheet is the way to Files, and to the other of Safari and the installed app.
  if (installedOnIos !== undefined && navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
    }
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
