// Follows links by swapping the page in place, so that the engine's worker lives on.
import { batch } from "@preact/signals";
import { base, currentPage, html, type Language, language, on, page } from "./page";

const PER_PAGE_HEAD = "link[rel=canonical], link[rel=manifest], meta[name=description]";

let shownPath = location.pathname;
let latest = 0;

export function watchLinks(): void {
  pinAddresses(document, location.href);
  on<HTMLAnchorElement, "click">("click", "a[href]", (link, event) => {
    const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey;
    if (modified || event.altKey || event.defaultPrevented || link.target) return;
    if (link.hreflang) link.hash = sectionInView();
    const url = new URL(link.href);
    if (!url.href.startsWith(base.href) || !url.pathname.endsWith("/")) return;
    if (url.pathname === location.pathname && url.search === location.search && url.hash) return;
    event.preventDefault();
    if (link.hreflang) url.search = location.search;
    void visit(url);
  });
  addEventListener("popstate", () => {
    if (location.pathname !== shownPath) void show(new URL(location.href), () => {});
  });
}

export function visit(url: URL): Promise<void> {
  history.replaceState({ scroll: scrollY }, "");
  return show(url, () => history.pushState(null, "", url));
}

async function show(url: URL, commit: () => void): Promise<void> {
  const turn = ++latest;
  html.classList.add("turning");
  const next = await fetchPage(url);
  if (turn !== latest) return;
  html.classList.remove("turning");
  commit();
  // Whatever cannot be swapped in, a page of another release included, is loaded afresh.
  if (!next) return location.reload();

  shownPath = url.pathname;
  document.title = next.title;
  html.lang = next.documentElement.lang;
  html.dataset.game = next.documentElement.dataset.game;
  for (const selector of ["[data-region]", PER_PAGE_HEAD]) {
    const fresh = next.querySelectorAll(selector);
    document.querySelectorAll(selector).forEach((old, index) => {
      old.replaceWith(fresh[index] ?? old);
    });
  }
  batch(() => {
    language.value = html.lang as Language;
    page.value = currentPage();
  });
  arrive(url);
}

async function fetchPage(url: URL): Promise<Document | undefined> {
  try {
    const response = await fetch(url.pathname, { cache: "no-cache" });
    const next = new DOMParser().parseFromString(await response.text(), "text/html");
    pinAddresses(next, url.href);
    return response.ok && assetsOf(next) === assetsOf(document) ? next : undefined;
  } catch {
    return undefined;
  }
}

/** Relative addresses in the head would point elsewhere once the location changes. */
function pinAddresses(root: Document, from: string): void {
  for (const link of root.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", from).href);
  }
}

/** The file names of a page's script and styles, which carry their fingerprints. */
function assetsOf(root: Document): string {
  const linked = root.querySelectorAll("script[type=module][src], link[rel=stylesheet]");
  const address = (one: Element) => one.getAttribute("src") ?? one.getAttribute("href") ?? "";
  return [...linked].map((one) => address(one).split("/").pop()).join();
}

function arrive(url: URL): void {
  const section = document.getElementById(url.hash.slice(1));
  const heading = section ?? document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  if (history.state?.scroll !== undefined) scrollTo(0, history.state.scroll);
  else if (section) section.scrollIntoView();
  else scrollTo(0, 0);
}

/** The section in the address while it is on the screen; otherwise the one being read. */
function sectionInView(): string {
  const top = (element: Element) => element.getBoundingClientRect().top;
  const named = document.getElementById(location.hash.slice(1));
  if (named && top(named) >= 0 && top(named) < innerHeight) return named.id;
  const passed = [...document.querySelectorAll("article h2[id]")].filter(
    (heading) => top(heading) < innerHeight / 3,
  );
  return scrollY > 0 ? (passed.pop()?.id ?? "") : "";
}
