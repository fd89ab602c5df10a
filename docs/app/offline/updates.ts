// Offers a new release. Only the tab where the offer is taken reloads.
import { notify } from "../tray/Notices";
import { order } from "./orders";
import { t } from "./words";

let taken = false;

export async function offerUpdate(registration: ServiceWorkerRegistration): Promise<void> {
  if (!registration.waiting || !registration.active) return;
  if ((await order(registration.active, "check")).preview) return;
  offer(async () => {
    taken = true;
    if (!registration.waiting) return location.reload();
    taken = (await order(registration.waiting, "take-over")).complete;
    if (!taken) notify("update", { text: t("updateFailed") });
  });
}

/** A release has taken over, or this page turns out not to belong to the one in charge. */
export function releaseChanged(): void {
  if (taken) location.reload();
  else offer(() => location.reload());
}

function offer(run: () => unknown): void {
  notify("update", { text: t("updateReady"), action: { label: t("update"), run } });
}
