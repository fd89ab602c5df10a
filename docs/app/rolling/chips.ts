// What can be tapped in the running text: chips, and terms.
import { effect } from "@preact/signals";
import type { Request } from "../engine/answers";
import { engine } from "../engine/client";
import { needsOwnTables } from "../library/active/preparing";
import { gameOf, type Whose } from "../library/active/request";
import { findTable } from "../library/active/shelf";
import { on, onEachPage } from "../site/page";
import { show, shown } from "../tray/state";
import { type Lookups, loadLookups, lookUp, lookUpPrepared } from "./lookup";
import { roll } from "./roll";

export function watchChips(): void {
  let lookups: Promise<Lookups | undefined>;
  let arrived = false;

  onEachPage((root) => {
    const loading = loadLookups(root.dataset.lookups);
    [lookups, arrived] = [loading, false];
    void loading.then(() => {
      arrived = lookups === loading;
    });
    return effect(() => lightRows(root));
  });

  on("click", "button[data-roll]", (chip) => {
    const question = chip.dataset.roll as string;
    const pending = lookups;
    async function shortcut(request: Request) {
      const ready = engine.value === "ready";
      if (needsOwnTables(gameOf(request))) {
        return ready ? undefined : lookUpPrepared(await findTable(request));
      }
      if (ready && !arrived) return undefined;
      const own = await pending;
      const apart = engine.value !== "ready" && own?.apart[question];
      const table = apart ? await loadLookups(apart) : own;
      return table && lookUp(table, question, request.rules ?? {});
    }
    return roll(JSON.parse(question), {
      from: chip,
      as: chip.dataset.as as Whose | undefined,
      shortcut,
    });
  });

  document.documentElement.dataset.app = "ready";
  for (const early of document.querySelectorAll<HTMLElement>("button[data-roll][aria-busy]")) {
    early.removeAttribute("aria-busy");
    early.click();
  }

  on("click", "button[data-term]", (button) => {
    const { term = "", meaning = "", rule = "" } = button.dataset;
    show({ kind: "term", term, meaning, rule: new URL(rule, location.href).href }, button);
  });
}

function lightRows(root: HTMLElement): void {
  const entry = shown.value?.kind === "result" ? shown.value.entry : undefined;
  const ofThisGame = entry?.question.action.startsWith(`${document.documentElement.dataset.game}.`);
  for (const row of root.querySelectorAll<HTMLElement>("[data-row]")) {
    const lit = ofThisGame && entry?.result.rows.includes(row.dataset.row as string);
    if (lit) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
}
