import { Icon } from "../site/Icon";
import { html, linkTo } from "../site/page";
import type { Finder } from "./finder";
import { t } from "./words";

/** Only says that the query looks like dice. The engine reads them, and explains any fault. */
const DICE = /^(?=.*[dдк]\s*[\d%])[\d\s+\-−–dдк%khl]{2,200}$/i;

interface ResultsProps {
  query: string;
  find: Finder | undefined;
  suggest(query: string): void;
}

export function Results({ query, find, suggest }: ResultsProps) {
  const notation = DICE.test(query.trim()) ? query.trim() : "";
  const found = query.trim() && find ? find(query, html.dataset.game ?? "") : [];
  const nothing = !found.length && !notation;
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
      {notation && (
        <button
          type="button"
          class="button primary"
          data-roll={JSON.stringify({ action: "roll", args: { notation } })}
        >
          <Icon name="die" /> {t("roll", { dice: notation })}
        </button>
      )}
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
              <span class="tag">{section.trail}</span>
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
