import { effect, untracked } from "@preact/signals";
import type { Fault, Forecast, Result } from "../engine/answers";
import { ask, engine, progress } from "../engine/client";
import { rollWith } from "../rolling/realDice";
import { on, onEachPage } from "../site/page";
import { switches } from "../switches/state";
import { showVariants } from "../switches/variants";
import { anchor, shown } from "../tray/state";
import { addRow, markFault, questionOf, removeRow, step } from "./fields";
import { showAnswer } from "./forecast";
import { WIDGET } from "./settings";

const formOf = (element: Element) => element.closest(WIDGET) as HTMLFormElement;

export function watchWidgets(): void {
  on<HTMLFormElement, "input">("input", WIDGET, refresh);
  const edits = { "data-step": step, "data-add-row": addRow, "data-remove-row": removeRow };
  for (const [attribute, edit] of Object.entries(edits)) {
    on("click", `${WIDGET} [${attribute}]`, (button) => {
      const form = formOf(button);
      edit(button);
      return refresh(form);
    });
  }

  on<HTMLFormElement, "submit">("submit", WIDGET, (form, event) => {
    event.preventDefault();
    if ("rolls" in form.dataset)
      rollFrom(false, form.querySelector("[type=submit]") as HTMLElement);
  });
  on("click", `${WIDGET} [data-real-dice]`, (button) => rollFrom(true, button));
  on<HTMLButtonElement, "click">("click", `${WIDGET} [data-suggestion]`, (button) => {
    const input = button.closest(".field")?.querySelector("input") as HTMLInputElement;
    input.value = button.value;
    input.focus();
    return refresh(formOf(input));
  });
  effect(() => {
    const share = `${progress.value}`;
    for (const form of document.querySelectorAll<HTMLElement>(`${WIDGET}[aria-busy]`)) {
      form.style.setProperty("--progress", share);
    }
  });

  // The page comes with the opening answers, so only forms that were changed need new ones.
  onEachPage((root) =>
    effect(() => {
      if (!switches.value || engine.value === "failed") return;
      for (const form of root.querySelectorAll<HTMLFormElement>(WIDGET)) {
        if (form.dataset.changed || edited(form)) untracked(() => refresh(form));
      }
    }),
  );
}

/** Also true of a form that was touched before this script arrived. */
function edited(form: HTMLFormElement): boolean {
  return [...form.querySelectorAll("input")].some((input) =>
    input.type === "text"
      ? input.value !== input.defaultValue
      : input.checked !== input.defaultChecked,
  );
}

function rollFrom(real: boolean, from: HTMLElement): void {
  const form = formOf(from);
  function onFault(fault: Fault): void {
    markFault(form, fault);
    form.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }
  void rollWith(real, () => questionOf(form), { from, onFault });
}

async function refresh(form: HTMLFormElement): Promise<void> {
  form.dataset.changed = "true";
  showVariants(form);
  const odds = "rolls" in form.dataset;
  if (engine.value === "loading") form.setAttribute("aria-busy", "true");
  const request = { ...questionOf(form), rules: switches.value, odds, explain: odds };
  const answer = await ask<Forecast | Result>(request);
  form.removeAttribute("aria-busy");
  markFault(form, answer.ok ? undefined : answer.error);
  if (!answer.ok) return;
  showAnswer(form, answer);
  const pad = shown.peek();
  if (pad?.kind === "pad" && form.contains(anchor.peek() ?? null)) pad.review();
}
