"""The web app manifest of each language."""

import json

from macros.addresses import prefix
from roller import GAMES
from roller.locales import Words

#: As in the icon and the default heading.
NIGHT = "#211a4d"


def manifest(language: str) -> bytes:
    words = Words(language, "pages/labels")
    root = "../" if prefix(language) else "./"
    screens = {Words(language, game)("game.name"): f"{game}/summary/" for game in GAMES}
    shortcuts = {words("dock.table"): "table/", words("dock.search"): "./?q=", **screens}
    icons = [
        {
            "src": f"{root}icons/{purpose}-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for purpose in ("any", "maskable")
        for size in (192, 512)
    ]
    described = {
        "name": words("app.name"),
        "short_name": words("app.short-name"),
        "description": words("app.description"),
        "lang": language,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons,
        "shortcuts": [
            {"name": name, "url": url, "icons": icons[:1]} for name, url in shortcuts.items()
        ],
    }
    return json.dumps(described, ensure_ascii=False).encode()
