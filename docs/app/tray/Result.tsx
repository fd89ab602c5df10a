import type { Modifier, Offer, Result } from "../engine/answers";
import type { Entry } from "../rolling/log";
import { roll, rollRealDice } from "../rolling/roll";
import { Icon, IconButton } from "../site/Icon";
import { Dice } from "./Dice";
import { useWording } from "./wording";
import { t } from "./words";

export function Modifiers({ modifiers }: { modifiers: Modifier[] }) {
  if (!modifiers.length) return null;
  return (
    <ul class="modifiers">
      {modifiers.map(({ label, applied }, index) => (
        <li key={index}>
          {applied ? label : <s>{label}</s>}
          {!applied && <span class="unseen"> — {t("ignored")}</span>}
        </li>
      ))}
    </ul>
  );
}

function Why({ text }: { text: string }) {
  const parts = text.split(" · ");
  return (
    <p class="why">
      {parts.map((part, index) => [
        index > 0 && " ",
        <span key={index}>{index < parts.length - 1 ? `${part} ·` : part}</span>,
      ])}
    </p>
  );
}

type Worded = Pick<Result, "rolls" | "headline" | "why" | "modifiers" | "notes" | "switches">;

/** The same markup as macros/templates/result.html, so that a roll looks like the examples. */
function ResultBody({ result }: { result: Worded }) {
  return (
    <>
      <div class="result-head">
        <Dice rolls={result.rolls} />
        <strong class="headline">{result.headline}</strong>
      </div>
      {result.why && <Why text={result.why} />}
      <Modifiers modifiers={result.modifiers} />
      {result.notes.map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
      {result.switches.map(({ name, text }) => (
        <p class="note switched" key={name}>
          {text}
        </p>
      ))}
    </>
  );
}

export function LatestResult({ entry }: { entry: Entry }) {
  const { result, lang } = useWording(entry);
  return (
    <div
      class="result"
      lang={lang}
      data-tone={result.tone}
      data-roll-result={entry.serial}
      data-dice={result.dice.join(" ")}
      data-total={result.total}
      data-outcome={result.outcome}
    >
      <p class="result-title">
        {result.title}
        {result.typed && ` · ${t("typed")}`}
      </p>
      <ResultBody result={result} />
      {result.offers.map((offer) => (
        <OfferButtons key={offer.label} offer={offer} typed={result.typed} />
      ))}
    </div>
  );
}

/** The large button keeps to the kind of dice that the player is using. */
function OfferButtons({ offer, typed }: { offer: Offer; typed: boolean }) {
  const { label, ...question } = offer;
  const using = (how: typeof roll) => (event: MouseEvent) =>
    how(question, { from: event.currentTarget as HTMLElement });
  return (
    <div class="offer">
      <button type="button" class="button primary" onClick={using(typed ? rollRealDice : roll)}>
        <Icon name={typed ? "hand" : "die"} /> {label}
      </button>
      <IconButton
        icon={typed ? "die" : "hand"}
        label={t(typed ? "withOurDice" : "withRealDice", { label })}
        onClick={using(typed ? roll : rollRealDice)}
      />
    </div>
  );
}
