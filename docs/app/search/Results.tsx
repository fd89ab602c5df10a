import { useMemo } from "preact/hooks";
import { quotesTheBook } from "../following/watch";
import type { Latest } from "../rolling/asking";
import { html, linkTo } from "../site/page";
import { DiceOffer, type Reading } from "./DiceOffer";
import type { Finder } from "./finder";
import { t } from "./words";

interface ResultsProps {
  query: string;
  find: Finder | undefined;
  reading: Latest<Reading>;
  suggest(query: string): void;
}

export function Results({ query, find, reading, suggest }: ResultsProps) {
  // The engine's answer redraws the list, and must not search again.
  const found = useMemo(
    () => (query.trim() && find ? find(query, html.dataset.game ?? "") : []),
    [query, find],
  );
  const { notation, fault } = reading.answer ?? {};
  const nothing = !found.length && !notation && !fault?.suggestion;
  return (
    <div class="search-results">
      <p class={nothing ? "note" : "unseen"} role="status">
        {!query.trim()
          ? t("hint")
          : !find
            ? t("loading")
            : nothing
              ? t("nothing")
              : t("found", { count: found.length })}
      </p>
      <DiceOffer reading={reading} found={found.length > 0} suggest={suggest} />
      {nothing && (
        <div class="suggestions">
          {t("suggestions")
            .split(", ")
            .map((word) => (
              <button type="button" class="button" key={word} onClick={() => suggest(word)}>
                {word}
              </button>
            ))}
          <a class="button" href={linkTo("glossary/")}>
            {t("glossary")}
          </a>
        </div>
      )}
      <ol>
        {found.map(({ section, pieces }, place) => (
          <li key={place} data-game={section.game}>
            <a href={linkTo(section.address)} data-search-result>
              <span class="tag">
                {section.trail}
                {section.kind === "gap" && ` · ${t("gap")}`}
                {quotesTheBook(section.game, section.address) && ` · ${t("byTheBook")}`}
              </span>
              <strong>{section.title}</strong>
              <span>
                {pieces.map(({ text, marked }, at) =>
                  marked ? <mark key={at}>{text}</mark> : text,
                )}
              </span>
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}
