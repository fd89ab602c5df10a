import { useState } from "preact/hooks";
import type { Modifier, Offer, Result } from "../engine/answers";
import { Aftermath } from "../library/active/Aftermath";
import { type Whose, whoseOffer } from "../library/active/request";
import { entries } from "../rolling/log";
import { rollWith } from "../rolling/realDice";
import { Icon, IconButton } from "../site/Icon";
import { isolate } from "../site/isolate";
import { Dice } from "./Dice";
import { type Shown, show } from "./state";
import { Uses } from "./Uses";
import { useWording } from "./wording";
import { t } from "./words";

/** Drawn at once; any more are a tap away. */
const FIRST_DICE = 40;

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

export type Worded = Pick<
  Result,
  "rolls" | "headline" | "why" | "modifiers" | "notes" | "switches"
>;

/** The same markup as macros/templates/result.html, so that a roll looks like the examples. */
export function ResultBody({ result }: { result: Worded }) {
  const [most, setMost] = useState(FIRST_DICE);
  return (
    <>
      <div class="result-head">
        <Dice rolls={result.rolls} most={most} />
        <strong class="headline">{isolate(result.headline)}</strong>
      </div>
      {result.why && <Why text={isolate(result.why)} />}
      {result.rolls.flat().length > most && (
        <button type="button" class="button all-dice" onClick={() => setMost(Infinity)}>
          {t("allDice")}
        </button>
      )}
      <Modifiers modifiers={result.modifiers} />
      {result.notes.map((note, index) => (
        <p class="note" key={index}>
          {isolate(note)}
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

export function LatestResult({ entry, part, written }: Extract<Shown, { kind: "result" }>) {
  const { result, lang } = useWording(entry);
  const { label } = entries().find(({ serial }) => serial === entry.serial) ?? entry;
  // A wound that was taken back calls for no check.
  const offers = part?.role === "target" && written?.state.value === "undone" ? [] : result.offers;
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
        {isolate(result.title)}
        {result.typed && ` · ${t("typed")}`}
        {label && <bdi> — {label}</bdi>}
      </p>
      <Uses entry={entry} />
      <ResultBody result={result} />
      {written && <Aftermath written={written} />}
      {offers.map((offer) => (
        <OfferButtons
          key={offer.label}
          offer={offer}
          typed={result.typed}
          as={whoseOffer(offer.by, part)}
        />
      ))}
    </div>
  );
}

/** The large button keeps to the kind of dice that the player is using. */
function OfferButtons({ offer, typed, as }: { offer: Offer; typed: boolean; as: Whose }) {
  const { label, assumes, action, args, rolls = true } = offer;
  const using = (real: boolean) => (event: MouseEvent) =>
    rollWith(real, () => ({ action, args }), { from: event.currentTarget as HTMLElement, as });
  return (
    <div class="offer">
      <button type="button" class="button primary" onClick={using(rolls && typed)}>
        {rolls && <Icon name={typed ? "hand" : "die"} />} {label}
      </button>
      {rolls && (
        <IconButton
          icon={typed ? "die" : "hand"}
          label={t(typed ? "withOurDice" : "withRealDice", { label })}
          onClick={using(!typed)}
        />
      )}
      <IconButton
        icon="tune"
        label={t("adjust", { label })}
        onClick={(event) => show({ kind: "adjust", offer, as }, event.currentTarget as HTMLElement)}
      />
      {assumes && <p class="note">{assumes}</p>}
    </div>
  );
}
