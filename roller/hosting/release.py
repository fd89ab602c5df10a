"""Seals a built site as a release: its version, and the list of files that a browser saves."""

import hashlib
import json
import re
from pathlib import Path

WORKER = "sw.js"
_LIST = "self.RELEASE="
_VERSION = re.compile(rb"(<code data-version[^>]*>)[^<]*")
#: Their names carry a fingerprint, so their contents never change.
IMMUTABLE = ("assets/", "engine/", "chips/")


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def seal(site: Path, names: list[str]) -> None:
    """Stamps the version on the pages that show it, and puts the list atop the service worker.

    No other page names the release, so a corrected sentence changes few files.
    """
    code = (site / WORKER).read_text("utf-8")
    code = code.partition("\n")[2] if code.startswith(_LIST) else code
    saved = [name for name in sorted(names) if name != WORKER and not name.startswith("sitemap.")]
    contents = {name: (site / name).read_bytes() for name in saved}
    pages = [name for name in saved if name.endswith(".html") and _VERSION.search(contents[name])]

    unstamped = contents | {name: _VERSION.sub(rb"\1", contents[name]) for name in pages}
    version = fingerprint(b"".join([code.encode(), *unstamped.values()]))[:8]
    for name in pages:
        contents[name] = _VERSION.sub(rb"\g<1>" + version.encode(), contents[name])
        (site / name).write_bytes(contents[name])

    files = [
        {"url": n, "hash": fingerprint(data), "size": len(data)} for n, data in contents.items()
    ]
    listing = json.dumps({"version": version, "files": files}, separators=(",", ":"))
    (site / WORKER).write_text(f"{_LIST}{listing};\n{code}", "utf-8", newline="\n")


def names_in(site: Path) -> list[str]:
    return sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())


def rebased(not_found_page: bytes, path: str) -> bytes:
    """The 404 page for a site that is served under `path`."""
    return re.sub(
        rb'<base href="[^"]*">', lambda _: f'<base href="{path}">'.encode(), not_found_page
    )
