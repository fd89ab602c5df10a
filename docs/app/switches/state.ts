import { computed, signal } from "@preact/signals";
import { siteMeta } from "../site/page";
import { settings } from "../site/settings";

export type Switches = Record<string, string>;

/** Each switch's positions, the default first. */
const positions: Record<string, string[]> = JSON.parse(siteMeta.dataset.switches ?? "{}");

/** The positions that a shared link brought. They hold on its page only, and are not saved. */
export const borrowed = signal<Switches | undefined>(undefined);

export const ownSwitches = computed(() => complete(settings.current.value.switches));
export const switches = computed(() => borrowed.value ?? ownSwitches.value);

/** A known position for every switch: the chosen one, or else the default. */
export function complete(chosen: Switches): Switches {
  return Object.fromEntries(
    Object.entries(positions).map(([name, options]) => [
      name,
      options.find((option) => option === chosen[name]) ?? (options[0] as string),
    ]),
  );
}

export function saveSwitches(chosen: Switches): void {
  settings.change((old) => ({ ...old, switches: { ...old.switches, ...chosen } }));
}
