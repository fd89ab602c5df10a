"""Material's own search, its indexer and its worker, run on the built pages."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import material
from bs4 import BeautifulSoup
from material.plugins.search.plugin import SearchIndex

from tests.bench.baselines import copy_of
from tests.bench.hosts import QuickHost
from tests.bench.measure import phone

SCRIPTS = Path(material.__file__).parent / "templates/assets/javascripts"
#: What the theme chooses for each language. It has no Ukrainian, and falls back to English.
LUNR_LANGUAGE = {"uk": "en", "ru": "ru"}
DEFAULTS = {
    "separator": r"[\s\-]+",
    "pipeline": ["stopWordFilter"],
    "fields": {"title": {"boost": 1e3}, "text": {"boost": 1.0}, "tags": {"boost": 1e6}},
}
# The theme groups sections under their pages. Ranking them by score alone is kinder to it.
ASK = """async ([script, index, queries]) => {
  const worker = new Worker(script);
  const ask = (type, data) => new Promise((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data.data);
    worker.onerror = reject;
    worker.postMessage({ type, data });
  });
  const [SETUP, QUERY] = [0, 2];
  await ask(SETUP, { ...JSON.parse(index), options: { suggest: false } });
  const found = [];
  for (const query of queries) {
    const hits = (await ask(QUERY, query)).items.flat().filter(({ score }) => score > 0);
    found.push(hits.sort((a, b) => b.score - a.score).map(({ location }) => location));
  }
  return found;
}"""


def index_of(pages, language):
    """From one language's pages, by their addresses within it."""
    index = SearchIndex(lang=[LUNR_LANGUAGE[language]], **DEFAULTS)
    for address, html in pages.items():
        article = BeautifulSoup(html, "html.parser").article
        for of_the_theme in article.select(".old-browser, .turn-page"):
            of_the_theme.extract()
        content = article.decode_contents()
        index.add_entry_from_context(
            SimpleNamespace(content=content, url=address, title="", toc=[], meta={})
        )
    return index.generate_search_index(None)


def find(browser, site, index, queries):
    """The addresses found for each query, best first."""
    with (
        copy_of(site) as copy,
        QuickHost(copy) as host,
        phone(browser, service_workers="block") as page,
    ):
        (worker,) = shutil.copytree(SCRIPTS, copy / "stock").glob("workers/search.*.min.js")
        (copy / "stock/index.html").write_text("<!doctype html>")
        page.goto(f"{host.url}stock/")
        return page.evaluate(ASK, [f"workers/{worker.name}", index, queries])
