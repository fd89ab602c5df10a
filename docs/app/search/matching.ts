// Finds one word of a query: as it is, in another form, half typed, or with a typo.
import type MiniSearch from "minisearch";
import type { SearchOptions } from "minisearch";
import type { Catalogue } from "./catalogue";
import { spelling, stems } from "./normalise";

export interface WordMatch {
  /** By name: how surely the word is in it, up to 1. */
  names: Map<number, number>;
  /** By section: its BM25 score for the word, scaled by that sureness. */
  texts: Map<number, number>;
  /** The index's terms that matched, by which a snippet is marked. */
  terms: Set<string>;
  /** Found without guessing. */
  certain: boolean;
}

const SURENESS = { same: 1, form: 0.92, start: 0.75, typo: 0.55, twoTypos: 0.4 };
const FIELDS = { text: 1, translation: 0.45, trail: 0.3 };
/** The shortest words in which to forgive a typo. Any shorter, and everything is a near miss. */
const SHORTEST = { typoInName: 4, typoInText: 6, twoTypos: 9 };

export function matchWord(
  catalogue: Catalogue,
  word: string,
  last: boolean,
  strict: boolean,
): WordMatch {
  const match: WordMatch = { names: new Map(), texts: new Map(), terms: new Set(), certain: false };
  const spelt = spelling(word);
  const found = () => match.names.size + match.texts.size > 0;

  function look(index: MiniSearch, term: string, sureness: number, options: SearchOptions = {}) {
    const inNames = index === catalogue.byName;
    const scores = inNames ? match.names : match.texts;
    const asIs = { tokenize: (text: string) => [text], processTerm: (text: string) => text };
    for (const hit of index.search(term, { ...asIs, boost: FIELDS, ...options })) {
      const score = sureness * (inNames ? 1 : hit.score);
      scores.set(hit.id, Math.max(score, scores.get(hit.id) ?? 0));
      for (const matched of hit.terms) match.terms.add(matched);
    }
  }

  function lookInBoth(term: string, sureness: number, options?: SearchOptions) {
    look(catalogue.byName, term, sureness, options);
    look(catalogue.byText, term, sureness, options);
  }

  if (!spelt) return match;
  lookInBoth(spelt, SURENESS.same);
  for (const stem of stems(word)) if (stem !== spelt) lookInBoth(stem, SURENESS.form);
  match.certain = found();
  if (/\d/.test(word)) return match;

  const named = match.names.size > 0;
  if (spelt.length >= (strict ? 3 : last ? 2 : 4) && (last || !named)) {
    look(catalogue.byName, spelt, SURENESS.start, { prefix: true });
    if (!match.certain && spelt.length > 2)
      look(catalogue.byText, spelt, SURENESS.start, { prefix: true });
  }
  if (match.names.size || word.length < SHORTEST.typoInName + (strict ? 2 : 0)) return match;

  // A word that only the running text has may still be a slip for a name, or its near relative.
  const doubt = found() ? 0.6 : 1;
  if (found() && word.length < SHORTEST.typoInText) return match;
  const nearly = [spelt, ...stems(word).filter((stem) => stem.length >= SHORTEST.typoInText)];
  for (const term of new Set([...nearly, ...swaps(spelt)])) {
    const options = { fuzzy: nearly.includes(term) ? 1 : 0 };
    if (doubt === 1 && word.length >= SHORTEST.typoInText)
      look(catalogue.byText, term, SURENESS.typo, options);
    look(catalogue.byName, term, SURENESS.typo * doubt, options);
  }
  if (!found() && !strict && word.length >= SHORTEST.twoTypos) {
    look(catalogue.byName, spelt, SURENESS.twoTypos, { fuzzy: 2 });
  }
  return match;
}

/** Two letters in the wrong order are one slip of the finger, but two edits. */
function swaps(word: string): string[] {
  return [...word.slice(1)].map(
    (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2),
  );
}
