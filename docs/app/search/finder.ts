// The heavy half of the search, loaded when it is first wanted.
import type { Section } from "./catalogue";
import { search } from "./ranking";
import { loadCatalogue, type SavedCatalogue } from "./saving";
import { type Piece, snippet } from "./snippet";

export interface Found {
  section: Section;
  pieces: Piece[];
}

export type Finder = (query: string, game: string) => Found[];

export function finderFor(saved: SavedCatalogue): Finder {
  const catalogue = loadCatalogue(saved);
  return (query, game) =>
    search(catalogue, query, game).map((hit) => ({ section: hit.section, pieces: snippet(hit) }));
}
