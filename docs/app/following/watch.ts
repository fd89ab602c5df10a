// Someone who plays by the book loads nothing more than this.
import { effect, signal } from "@preact/signals";
import { GAMES } from "../library/active/games";
import { activeHouse } from "../library/chosen";
import { partFailed } from "../site/features";
import { html } from "../site/page";
import { adoptSiteRules } from "./site";

/** Of each game with house rules, once it is known: the sections whose numbers the group changed. */
export const changedSections = signal<Record<string, string[] | undefined>>({});

/** Whether a section's text, as the search quotes it, may have numbers that the group does not play. */
export function quotesTheBook(game: string, address: string): boolean {
  if (!game || !activeHouse(game)) return false;
  return changedSections.value[game]?.includes(address) ?? true;
}

export function watchFollowing(): void {
  adoptSiteRules();
  let started = false;
  effect(() => {
    if (started || !GAMES.some(activeHouse)) return;
    started = true;
    import("./follow").then(
      ({ follow }) => follow(),
      () => {
        html.dataset.following = "failed";
        partFailed();
      },
    );
  });
}
