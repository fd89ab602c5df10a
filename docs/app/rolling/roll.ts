// Every roll outside the table comes through here: from a chip, a widget, an offer or the search.
import type { Answer, Fault, Question, Result } from "../engine/answers";
import { ask, engine } from "../engine/client";
import { language } from "../site/page";
import { switches } from "../switches/state";
import { say, show, shown } from "../tray/state";
import { record } from "./log";

export interface Options {
  /** What was tapped. The tray will not cover it, and it cannot be tapped again while it waits. */
  from?: HTMLElement | null;
  dice?: number[] | string;
  /** Tried before the engine. */
  shortcut?(): Promise<Result | undefined>;
  onFault?(fault: Fault): void;
}

const WAIT_UNSEEN_MS = 80;

/** Rolls, logs and shows a result. Says whether there was one. */
export async function roll(question: Question, options: Options = {}): Promise<boolean> {
  const { from, dice, shortcut, onFault = (fault) => say(fault.message, from) } = options;
  if (from?.getAttribute("aria-busy")) return false;
  const [lang, rules] = [language.value, switches.value];
  const sign = setTimeout(() => {
    if (engine.value === "loading") show({ kind: "waiting" }, from);
  }, WAIT_UNSEEN_MS);
  if (engine.value === "loading") from?.setAttribute("aria-busy", "true");

  const found = await shortcut?.();
  const answer: Answer<Result> = found
    ? { ok: true, ...found }
    : await ask({ ...question, lang, rules, dice });
  clearTimeout(sign);
  from?.removeAttribute("aria-busy");

  if (answer.ok) {
    show({ kind: "result", entry: record({ question, rules, lang, result: answer }) }, from);
  } else {
    if (shown.value?.kind === "waiting") show(undefined);
    onFault(answer.error);
  }
  return answer.ok;
}
