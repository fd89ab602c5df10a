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
FOR_GOOD = "public, max-age=31536000, immutable"
#: Netlify and Cloudflare Pages read their headers from this file, and do not serve it.
HEADERS = "_headers"
_NOT_SAVED = (WORKER, HEADERS, "sitemap.")
_MARK = re.compile(rb' data-fingerprint="\w*"')


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def headers() -> bytes:
    """Left to themselves, both hosts have a browser ask again for every file, as the rest needs."""
    return "".join(f"/{folder}*\n  Cache-Control: {FOR_GOOD}\n" for folder in IMMUTABLE).encode()


def seal(site: Path, names: list[str]) -> None:
    """Stamps the pages, and puts the list of files atop the service worker.

    Only pages that show the version name the release, so a corrected sentence changes few files.
    """
    code = (site / WORKER).read_text("utf-8")
    code = code.partition("\n")[2] if code.startswith(_LIST) else code
    saved = [name for name in sorted(names) if not name.startswith(_NOT_SAVED)]
    contents = {name: (site / name).read_bytes() for name in saved}
    pages = [name for name in saved if name.endswith(".html")]
    for name in pages:
        contents[name] = _VERSION.sub(rb"\1", _MARK.sub(b"", contents[name], 1))
    version = fingerprint(b"".join([code.encode(), *contents.values()]))[:8]

    files = []
    for name, data in contents.items():
        if name in pages:
            data = _VERSION.sub(rb"\g<1>" + version.encode(), data)
            (site / name).write_bytes(_marked(data))
        files.append({"url": name, "hash": fingerprint(data), "size": len(data)})
    listing = json.dumps({"version": version, "files": files}, separators=(",", ":"))
    (site / WORKER).write_text(f"{_LIST}{listing};\n{code}", "utf-8", newline="\n")


def _marked(page: bytes) -> bytes:
    """A page names its own fingerprint, and so is known even after a host has rewritten it."""
    return page.replace(b"<html", f'<html data-fingerprint="{fingerprint(page)}"'.encode(), 1)


def names_in(site: Path) -> list[str]:
    return sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())


def rebased(not_found_page: bytes, path: str) -> bytes:
    """The 404 page for a site that is served under `path`."""
    return re.sub(
        rb'<base href="[^"]*">', lambda _: f'<base href="{path}">'.encode(), not_found_page
    )
