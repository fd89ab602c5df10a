import { signal } from "@preact/signals";
import { engine, progress, startEngine } from "../engine/client";
import { canRunEngine } from "../engine/support";
import { IconButton } from "../site/Icon";
import { t } from "../site/words";

export interface Notice {
  text: string;
  action?: { label: string; run(): unknown };
}

const notices = signal<Record<string, Notice | undefined>>({});

/** Puts up a line that stays until it is dismissed or taken down. One for each `topic`. */
export function notify(topic: string, notice: Notice | undefined): void {
  notices.value = { ...notices.peek(), [topic]: notice };
}

export function Notices() {
  const failed = engine.value === "failed" && canRunEngine();
  return (
    <div role="status">
      {failed && <Line text={t("engineFailed")} action={{ label: t("retry"), run: startEngine }} />}
      {Object.entries(notices.value).map(
        ([topic, notice]) =>
          notice && <Line key={topic} {...notice} dismiss={() => notify(topic, undefined)} />,
      )}
    </div>
  );
}

function Line({ text, action, dismiss }: Notice & { dismiss?(): void }) {
  return (
    <div class="notice">
      <span>{text}</span>
      {action && (
        <button type="button" class="button" onClick={action.run}>
          {action.label}
        </button>
      )}
      {dismiss && <IconButton icon="close" label={t("close")} onClick={dismiss} />}
    </div>
  );
}

export function EngineProgress({ text = t("engineLoading") }: { text?: string }) {
  return (
    <label class="waiting">
      {text}
      <progress value={progress.value} />
    </label>
  );
}
