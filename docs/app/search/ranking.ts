// Orders sections for a query: by what they are called first, and by what they mention second.
import type { Catalogue, Name, Section } from "./catalogue";
import { isFiller } from "./fillers";
import { onOtherLayouts } from "./layouts";
import { matchWord, type WordMatch } from "./matching";
import { wordsOf } from "./normalise";

export interface Hit {
  section: Section;
  score: number;
  terms: Set<string>;
  /** The name that it was found by, if any. */
  name?: Name;
}

const MOST = { letters: 120, words: 8, hits: 10 };
const KINDS = { rule: 1, page: 0.55, summary: 0.2, ruling: 0.2, term: 0.12 };
const WEIGHT = { term: 10, alias: 8.5, text: 2.5, currentGame: 1.25, otherLayout: 0.9 };
/** Hits this far below the best are noise. */
const FLOOR = 0.04;

export function search(catalogue: Catalogue, query: string, game = ""): Hit[] {
  const typed = query.slice(0, MOST.letters).replace(/(\d) ?([dдк]) ?(\d)/gi, "$1$2$3");
  const matches = matchAll(catalogue, typed, false);
  const hits = rank(catalogue, matches);
  if (!matches.length || !matches.every(({ certain }) => certain)) {
    const strict = /[a-z]/i.test(typed);
    for (const reading of onOtherLayouts(typed)) {
      const others = rank(catalogue, matchAll(catalogue, reading, strict));
      hits.push(...others.map((hit) => ({ ...hit, score: hit.score * WEIGHT.otherLayout })));
    }
  }
  for (const hit of hits) if (game && hit.section.game === game) hit.score *= WEIGHT.currentGame;
  hits.sort((one, other) => other.score - one.score);

  const best = new Map<Section, Hit>();
  for (const hit of hits) if (!best.has(hit.section)) best.set(hit.section, hit);
  const floor = (hits[0]?.score ?? 0) * FLOOR;
  return [...best.values()].filter(({ score }) => score >= floor).slice(0, MOST.hits);
}

function matchAll(catalogue: Catalogue, query: string, strict: boolean): WordMatch[] {
  const all = [...new Set(wordsOf(query))];
  const telling = all.filter((word) => !isFiller(word) && (word.length > 1 || /\d/.test(word)));
  // A filler on its own may be the start of a longer word.
  const words = (telling.length ? telling : all.slice(-1)).slice(0, MOST.words);
  return words.map((word) => matchWord(catalogue, word, word === all[all.length - 1], strict));
}

function rank({ sections, names }: Catalogue, matches: WordMatch[]): Hit[] {
  const known = matches.filter((match) => match.names.size + match.texts.size > 0);
  const certain = known.some((match) => match.certain && match.names.size);
  // One lucky guess among unknown words is nonsense, not a query.
  if (known.length < matches.length / (certain ? 3 : 1.5)) return [];

  const byWord = new Map<
    number,
    { named: number[]; mentioned: number[]; name?: Name; best: number }
  >();
  function tally(section: number) {
    const found = byWord.get(section) ?? {
      named: known.map(() => 0),
      mentioned: known.map(() => 0),
      best: 0,
    };
    byWord.set(section, found);
    return found;
  }

  known.forEach((match, word) => {
    const top = Math.max(...match.texts.values());
    // A word that many sections use tells less about any of them.
    const rarity = 1 / (1 + (6 * match.texts.size) / sections.length);
    for (const [section, score] of match.texts) {
      tally(section).mentioned[word] = WEIGHT.text * rarity * Math.sqrt(score / top);
    }
    for (const [id, sureness] of match.names) {
      const name = names[id] as Name;
      const whole = Math.min(1, known.filter((one) => one.names.has(id)).length / name.words);
      const score = WEIGHT[name.alias ? "alias" : "term"] * sureness * rarity * whole ** 1.5;
      const found = tally(name.section);
      found.named[word] = Math.max(found.named[word] ?? 0, score);
      if (score > found.best) Object.assign(found, { best: score, name });
    }
  });

  const terms = new Set(known.flatMap((match) => [...match.terms]));
  return [...byWord].map(([id, { named, mentioned, name }]) => {
    const section = sections[id] as Section;
    const scores = named.map((score, word) => score + (mentioned[word] ?? 0));
    const covered = scores.filter(Boolean).length / known.length;
    const sum = scores.reduce((total, score) => total + score, 0);
    return { section, name, terms, score: (sum / matches.length) * covered * KINDS[section.kind] };
  });
}
