// What stays under the thumb: what just happened, what is due, and what moves the game on.
import { engine } from "../engine/client";
import { Icon, IconButton } from "../site/Icon";
import { t as site } from "../site/words";
import { Dice } from "../tray/Dice";
import { EngineProgress } from "../tray/Notices";
import { CommandButton } from "./Fighters";
import { useFocusOnDue } from "./focus";
import { act, travel, upgrading } from "./open";
import { Lines } from "./Story";
import { attemptOnTable, fault, press, raise, working } from "./screen";
import type { TableRecord } from "./store";
import { Trouble } from "./Trouble";
import type { Prompt } from "./views";
import { t } from "./words";

export function Desk({
  record: { overview, recent, head, total, revision },
}: {
  record: TableRecord;
}) {
  const [last, [prompt]] = [recent[recent.length - 1], overview.prompts];
  const desk = useFocusOnDue(prompt?.id);
  return (
    <div class="desk" ref={desk} data-revision={revision} aria-busy={working.value}>
      {/* The heading again, as it scrolls out of sight with the cards. */}
      <div class="desk-title" aria-hidden="true">
        {overview.title}
      </div>
      <div class="latest" role="status" aria-label={t("latest")}>
        {last && (
          <>
            <Dice rolls={last.rolls} />
            <div>
              <Lines entry={last} />
            </div>
          </>
        )}
      </div>
      {working.value && engine.value === "loading" && <EngineProgress />}
      {upgrading.value && (
        <label class="waiting">
          {t("upgrading")}
          <progress />
        </label>
      )}
      <Trouble fault={fault.value} />
      {prompt && <Due prompt={prompt} />}
      <div class="controls">
        <IconButton
          icon="undo"
          label={t("undo")}
          disabled={!head.entries}
          onClick={() => attemptOnTable((id) => travel(id, "undo"))}
        />
        {overview.controls.map((command, place) => (
          <CommandButton key={place} command={command} primary={!place && !prompt} />
        ))}
        <IconButton
          icon="redo"
          label={t("redo")}
          disabled={total === head.entries}
          onClick={() => attemptOnTable((id) => travel(id, "redo"))}
        />
      </div>
    </div>
  );
}

export function Due({
  prompt: { id, title, subject, rolls, need, chance, notes, button },
}: {
  prompt: Prompt;
}) {
  const open = (realDice: boolean) => () => raise({ kind: "form", command: button, realDice });
  return (
    <div class="due" data-prompt={button.command}>
      <p role="status">
        <strong>{title}</strong> {[subject, need, chance, ...notes].filter(Boolean).join(" · ")}
      </p>
      <div class="controls">
        <button type="button" class="button primary" onClick={() => press(button)}>
          {rolls && <Icon name="die" />}{" "}
          {rolls ? site("roll") : t(button.form ? "decide" : "apply")}
        </button>
        {rolls && <IconButton icon="hand" label={site("realDice")} onClick={open(true)} />}
        {!button.form && <IconButton icon="more" label={t("adjust")} onClick={open(false)} />}
        <IconButton
          icon="close"
          label={t("skip")}
          onClick={() => attemptOnTable((table) => act(table, "skip", { prompt: id }))}
        />
      </div>
    </div>
  );
}
