// The index of one language: how it is built, and how it is loaded again.
import MiniSearch, { type AsPlainObject } from "minisearch";
import { isFiller } from "./fillers";
import { termsOf, wordsOf } from "./normalise";

export interface Section {
  /** Within its language, such as `zaibatsu/combat/#shooting`. */
  address: string;
  kind: "rule" | "summary" | "ruling" | "term" | "page";
  game: string;
  /** The game's and the page's names. */
  trail: string;
  title: string;
  text: string;
}

/** As macros/build/sections.py extracts it. */
export interface SourceSection extends Section {
  /** The same section in the other languages. */
  translation: string;
  /** The terms that it defines, with its title, in every language. */
  terms: string[];
  aliases: string[];
}

/** Something that a section is called. */
export interface Name {
  section: number;
  text: string;
  words: number;
  alias: boolean;
}

export interface Catalogue {
  sections: Section[];
  names: Name[];
  byName: MiniSearch;
  byText: MiniSearch;
}

export type SavedCatalogue = Omit<Catalogue, "byName" | "byText"> &
  Record<"byName" | "byText", AsPlainObject>;

const meaningful = (text: string) => wordsOf(text).filter((word) => !isFiller(word));
const reading = { tokenize: meaningful, processTerm: termsOf };
const NAMES = { ...reading, fields: ["text"] };
const TEXTS = { ...reading, fields: ["text", "translation", "trail"] };

export function buildCatalogue(source: SourceSection[]): Catalogue {
  const names = source.flatMap(({ terms, aliases }, section) =>
    [...new Set([...terms, ...aliases])].map((text) => ({
      section,
      text,
      words: meaningful(text).length,
      alias: !terms.includes(text),
    })),
  );
  const [byName, byText] = [new MiniSearch(NAMES), new MiniSearch(TEXTS)];
  byName.addAll(names.map(({ text }, id) => ({ id, text })));
  byText.addAll(source.map((section, id) => ({ ...section, id })));
  const sections = source.map(({ translation, terms, aliases, ...section }) => section);
  return { sections, names, byName, byText };
}

export function loadCatalogue(saved: SavedCatalogue): Catalogue {
  return {
    ...saved,
    byName: MiniSearch.loadJS(saved.byName, NAMES),
    byText: MiniSearch.loadJS(saved.byText, TEXTS),
  };
}
