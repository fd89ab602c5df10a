// Answers requests: a saved file at once, whatever the network is doing.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { shelfName } from "../shelf";
import { base, files, worker } from "./release";

/** How long an address that is not ours may keep the reader waiting. */
const UNKNOWN_MS = 3000;

const precache = new PrecacheController({ cacheName: shelfName(base) });
precache.addToCacheList(files.map(({ url, hash }) => ({ url, revision: hash })));

const isPage = (path: string) => Boolean(precache.getCacheKeyForURL(`${path}index.html`));

export function registerRoutes(): void {
  const saved = new PrecacheRoute(precache, {
    ignoreURLParametersMatching: [/./],
    cleanURLs: false,
  });
  registerRoute(saved.match, async (options) => {
    const fromShelf = () => saved.handler.handle(options);
    return worker.PREVIEW ? fetch(options.request).catch(fromShelf) : fromShelf();
  });

  registerRoute(
    ({ request, url }) => request.mode === "navigate" && isPage(`${url.pathname}/`),
    async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
  );

  // The network goes first here: the address may be another app's, within our scope.
  registerRoute(
    ({ request }) => request.mode === "navigate",
    async ({ request }) => {
      const late = new Promise<undefined>((resolve) => setTimeout(resolve, UNKNOWN_MS));
      const online = fetch(request).catch(() => undefined);
      const answer = await (worker.PREVIEW ? online : Promise.race([online, late]));
      return answer && answer.status !== 404 ? answer : notFound();
    },
  );

  // A tab that is still on the previous release gets that release's scripts and engine.
  registerRoute(
    ({ url }) => /^(assets|engine|chips)\//.test(url.href.replace(base.href, "")),
    async ({ request }) =>
      (await caches.match(request, { cacheName: shelfName(base), ignoreSearch: true })) ??
      fetch(request),
  );
}

async function notFound(): Promise<Response> {
  const page = await (await precache.matchPrecache("404.html"))?.text();
  if (!page) return Response.error();
  return new Response(page.replace(/<base href="[^"]*">/, `<base href="${base.pathname}">`), {
    status: 404,
    headers: { "content-type": "text/html; charset=utf-8" },
  });
}
