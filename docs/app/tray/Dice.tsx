import type { Die as DieData } from "../engine/answers";
import { t } from "./words";

const MOST_DRAWN = 24;

export function Die({ sides, face, kept }: DieData) {
  return (
    <svg class={kept ? "die" : "die dropped"} viewBox="0 0 40 40" aria-hidden="true">
      {sides === 6 ? (
        <use href={`#die-${face}`} />
      ) : (
        <>
          <polygon points="20,0 38,10 38,30 20,40 2,30 2,10" />
          <text x="20" y="21" font-size={face > 99 ? 12 : 18}>
            {face}
          </text>
        </>
      )}
    </svg>
  );
}

export function Dice({ rolls }: { rolls: DieData[][] }) {
  const undrawn = rolls.flat().length - MOST_DRAWN;
  const drawn = undrawn > 0 ? [rolls.flat().slice(0, MOST_DRAWN)] : rolls;
  if (!rolls.length) return null;
  return (
    <span class="dice" aria-hidden="true">
      {drawn.map((roll, index) => (
        <span class="dice-roll" key={index}>
          {roll.map((die, place) => (
            <Die key={place} {...die} />
          ))}
        </span>
      ))}
      {undrawn > 0 && <small>{t("moreDice", { count: undrawn })}</small>}
    </span>
  );
}
