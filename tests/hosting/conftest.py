import pytest

from roller import cli
from roller.hosting.release import names_in, seal

BUILT_FOR = "http://localhost:8000/"
FILES = {
    "index.html": f'<link rel="canonical" href="{BUILT_FOR}"><p>Open {BUILT_FOR} to play.',
    "ru/бой/index.html": f'<link rel="canonical" href="{BUILT_FOR}ru/бой/">',
    "about/index.html": f'<link rel="canonical" href="{BUILT_FOR}about/">',
    "404.html": '<base href="/">No such page',
    "sitemap.xml": f"<loc>{BUILT_FOR}about/</loc>",
    "sw.js": "// worker",
    "assets/app-1.js": "roll();" * 500,
    "assets/site-1.css": "p {}",
    "assets/font-1.woff2": "font",
    "engine/pyodide-1.wasm": "wasm" * 500,
    "manifest.webmanifest": "{}",
    "notices.txt": "MIT",
}


@pytest.fixture
def small_site(tmp_path, monkeypatch):
    """The shape of a built site, standing in for the one that the `roller` command carries."""
    site = tmp_path / "site"
    for name, text in FILES.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, "utf-8")
    seal(site, names_in(site))
    monkeypatch.setattr(cli, "SITE", site)
    return site
