// Has the site saved, and keeps `data-offline` true to what is really on the device.
import { effect, signal } from "@preact/signals";
import { engine, startEngine } from "../engine/client";
import { base, html, onEachPage } from "../site/page";
import { t as site } from "../site/words";
import { notify } from "../tray/Notices";
import { type News, newsChannel, type Trouble } from "./messages";
import { order } from "./orders";
import { offerUpdate, releaseChanged } from "./updates";
import { t } from "./words";

type State = "saving" | "ready" | Trouble | "insecure" | "unsupported" | "on-request";

const RETRY_MS = { first: 4000, most: 300_000 };
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

/** The browser asks to save data, and the site is not on the device yet. */
export const frugal = (): boolean =>
  Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) &&
  !workers?.controller;

export const state = signal<State>(
  !isSecureContext ? "insecure" : !workers ? "unsupported" : frugal() ? "on-request" : "saving",
);
export const progress = signal(0);

let trouble: Trouble = "network";
let retry = { timer: 0, delay: RETRY_MS.first };
let started = false;

export function watchSaving(): void {
  effect(() => {
    const { value } = state;
    const failed = value === "network" || value === "full";
    html.dataset.offline = failed
      ? "failed"
      : value === "saving" || value === "ready"
        ? value
        : "unavailable";
  });
  if (!workers || state.value === "insecure") return;

  newsChannel(base).onmessage = ({ data }: MessageEvent<News>) => {
    if ("progress" in data) progress.value = data.progress;
    else trouble = data.trouble;
  };
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", async () => {
    const replaced = controlled;
    controlled = true;
    const { preview } = await order(workers.controller as ServiceWorker, "check");
    if (replaced && !preview) releaseChanged();
    await check();
  });

  const again = () => started && !document.hidden && void check();
  addEventListener("online", again);
  document.addEventListener("visibilitychange", again);
  onEachPage(again);
  // The first time, the engine goes first: it leaves its files where the worker will find them.
  effect(() => {
    const due = workers.controller || (engine.value !== "loading" && state.value === "saving");
    if (!due || started) return;
    started = true;
    void check();
  });
}

export function saveOnRequest(): void {
  state.value = "saving";
  startEngine();
}

export async function check(): Promise<void> {
  clearTimeout(retry.timer);
  try {
    const known = await workers?.getRegistration(base);
    // The nearest registration may be another app's, at a path above ours.
    const ours = known?.scope === base.href && known.active ? known : undefined;
    const registration = ours ?? (await workers?.register(new URL("sw.js", base)));
    if (!registration) return;
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    if (!registration.active) return;
    void offerUpdate(registration);
    registration.update().catch(() => {});
    await examine(registration.active);
  } catch (error) {
    if ((error as Error).name === "SecurityError") state.value = "unsupported";
    else fail();
  }
}

async function examine(active: ServiceWorker): Promise<void> {
  let health = await order(active, "check");
  if (!health.current && !health.preview) releaseChanged();
  if (!health.complete) {
    if (state.value === "ready") state.value = "saving";
    health = await order(active, "mend");
  }
  if (!health.complete) return fail();
  retry = { timer: 0, delay: RETRY_MS.first };
  notify("offline", undefined);
  if (state.value !== "ready") void navigator.storage?.persist?.();
  state.value = "ready";
}

function follow(registration: ServiceWorkerRegistration): void {
  const { installing, active } = registration;
  if (!installing) return;
  let installed = false;
  installing.onstatechange = () => {
    installed ||= installing.state === "installed";
    if (installing.state === "installed") void offerUpdate(registration);
    if (installing.state === "activated" && !active) void check();
    if (installing.state !== "redundant" || installed) return;
    if (!active) fail();
    else notify("update", { text: t(trouble === "full" ? "updateFull" : "updateFailed") });
  };
}

function fail(): void {
  if (state.value !== trouble) {
    notify("offline", { text: t(trouble), action: { label: site("retry"), run: check } });
  }
  state.value = trouble;
  clearTimeout(retry.timer);
  // A full disk does not mend itself, and each try would download the site again.
  if (trouble === "full") return;
  retry = {
    timer: setTimeout(check, retry.delay),
    delay: Math.min(retry.delay * 2, RETRY_MS.most),
  };
}
