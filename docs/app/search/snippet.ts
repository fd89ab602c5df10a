import { spelling, termsOf, tokens } from "./normalise";
import type { Hit } from "./ranking";

export interface Piece {
  text: string;
  marked: boolean;
}

const [BEFORE, LENGTH] = [35, 130];

/** The stretch of the section with the most matches, after the name that matched if it has none. */
export function snippet({ section: { text }, terms, name }: Hit): Piece[] {
  const initials = new Set([...terms].map((term) => term[0]));
  const marks = tokens(text).filter(
    // Stemming is the slow part, and it never changes a word's first letter.
    ({ word }) =>
      initials.has(spelling(word.slice(0, 2))[0]) && termsOf(word).some((term) => terms.has(term)),
  );
  const within = (from: number) =>
    marks.filter(({ start, end }) => start >= from && end <= from + LENGTH);
  const variety = (from: number) => new Set(within(from).map(({ word }) => word.slice(0, 4))).size;
  const starts = marks.map(({ start }) =>
    start < BEFORE * 2 ? 0 : text.lastIndexOf(" ", start - BEFORE) + 1,
  );
  const from = starts.reduce(
    (best, one) => (variety(one) > variety(best) ? one : best),
    starts[0] ?? 0,
  );

  const pieces: Piece[] = [];
  const add = (piece: string, marked = false) => pieces.push({ text: piece, marked });
  if (!marks.length && name?.text) {
    add(name.text, true);
    add(" — ");
  }
  if (from) add("…");
  let at = from;
  for (const { start, end } of within(from)) {
    add(text.slice(at, start));
    add(text.slice(start, end), true);
    at = end;
  }
  const cut = text.indexOf(" ", from + LENGTH);
  add(cut < 0 ? text.slice(at) : `${text.slice(at, cut).replace(/[\s.,:;·—]+$/, "")}…`);
  return pieces;
}
