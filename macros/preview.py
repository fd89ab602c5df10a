"""`make serve`: serves the site, and builds it again whenever a page is asked for after an edit."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import threading
from http import HTTPStatus
from pathlib import Path, PurePosixPath

from macros import ROOT
from roller.cli import serve
from roller.hosting.release import WORKER
from roller.hosting.server import SiteHandler

_WATCHED = ("docs", "macros", "roller")


class Builder:
    def __init__(self, site: Path) -> None:
        self.site = site
        self.fault = ""
        self._built_from: dict[Path, int] = {}
        self._lock = threading.Lock()

    def catch_up(self) -> None:
        with self._lock:
            if (sources := _sources()) == self._built_from:
                return
            print("Building the site…", flush=True)
            draft = self.site.with_name("draft")
            command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", str(draft)]
            done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
            self._built_from = sources
            said = (done.stdout + done.stderr).splitlines()
            notable = "\n".join(line for line in said if "INFO" not in line or "engine" in line)
            self.fault = (notable or "The build was stopped.") if done.returncode else ""
            print(self.fault or notable or "Built.", flush=True)
            if not self.fault:
                shutil.rmtree(self.site, ignore_errors=True)
                draft.rename(self.site)


def _sources() -> dict[Path, int]:
    paths = [path for folder in _WATCHED for path in (ROOT / folder).rglob("*.*")]
    return {
        path: path.stat().st_mtime_ns
        for path in [*paths, ROOT / "mkdocs.yml"]
        if path.suffix != ".pyc" and not path.name.startswith(".") and path.is_file()
    }


def handler_for(builder: Builder) -> type[SiteHandler]:
    class PreviewHandler(SiteHandler):
        def do_GET(self) -> None:
            if PurePosixPath(self.path.partition("?")[0]).suffix in ("", ".html"):
                builder.catch_up()
                if builder.fault:
                    status = HTTPStatus.INTERNAL_SERVER_ERROR
                    self.reply(
                        status, builder.fault.encode(), ".txt", {"Cache-Control": "no-store"}
                    )
                    return
            super().do_GET()

        def read(self, file: Path) -> bytes:
            """Tells the service worker to ask this server first, and its saved copy second."""
            return b"self.PREVIEW=true;" * (file.name == WORKER) + super().read(file)

    return PreviewHandler


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    port = parser.parse_args().port
    with tempfile.TemporaryDirectory() as folder:
        builder = Builder(Path(folder, "site"))
        builder.catch_up()
        if builder.fault:
            sys.exit(1)
        serve(builder.site, "127.0.0.1", port, handler_for(builder))


if __name__ == "__main__":
    main()
