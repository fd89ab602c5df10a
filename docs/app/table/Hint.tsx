// What to do next: at every step of the sample fight, and at any table once a side has lost.
import { CommandButton } from "./CommandButton";
import { selection } from "./selection";
import type { Saved } from "./store";
import { isSample } from "./tables";
import type { Card, Overview } from "./views";
import { t } from "./words";

export function Hint({ record: { id, overview }, fighters }: Saved) {
  const byId = new Map(fighters.map(({ card }) => [card.id, card]));
  const cards = overview.order.flatMap((who) => byId.get(who) ?? []);
  const ending = overview.menu.find(({ command }) => command === "end-fight");
  if (selection.value.ids.length) return null;
  if (ending && !overview.prompts.length && decided(cards)) {
    return (
      <div class="hint">
        <p>{t("decided")}</p>
        <CommandButton command={ending} />
      </div>
    );
  }
  return isSample(id) ? (
    <div class="hint" data-hint>
      <p>
        <span class="tag">{t("sample")}</span> {nextStep(overview, cards)}
      </p>
    </div>
  ) : null;
}

function decided(cards: Card[]): boolean {
  const sides = (some: Card[]) => new Set(some.map(({ side }) => side)).size;
  return sides(cards) > 1 && sides(cards.filter(({ out }) => !out)) < 2;
}

function nextStep({ prompts, toAct, controls }: Overview, cards: Card[]): string {
  const button = controls[0]?.label ?? "";
  if (prompts.length) return t("hintDue");
  if (typeof toAct !== "number") return t("hintStart", { button });
  const next = cards.find(({ active }) => active) ?? cards.find(canAct);
  if (next && canAct(next)) return t("hintAct", { name: next.name });
  return t("hintOnward", { button });
}

const canAct = ({ out, acted }: Card) => !out && !acted;
