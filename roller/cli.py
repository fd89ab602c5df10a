"""The `roller` command: serve the site, export it, or roll dice."""

import argparse
import errno
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from roller import LANGUAGES, __version__
from roller.api import call
from roller.hosting.export import ExportError, export
from roller.hosting.relay import relaying
from roller.hosting.server import SiteHandler, SiteServer

SITE = Path(__file__).parent / "site"


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    given = sys.argv[1:] if arguments is None else arguments
    options = _parser().parse_args(_unlike_options(given))
    try:
        options.run(options)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _unlike_options(words: Sequence[str]) -> Sequence[str]:
    """A notation may start with a minus, which would otherwise be taken for an option."""
    if "roll" not in words[:1]:
        return words
    return [re.sub(r"(?i)^-(?=[\d(]|[dkдкв][\d%f])", "−", word) for word in words]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="roller", description="The rules of Zaibatsu and Orion.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help="serve the site")
    command.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    command.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="0.0.0.0 opens it to the local network"
    )
    command.set_defaults(run=lambda options: serve(_site(), options.host, options.port))

    command = commands.add_parser("export", help="write the site for a static host")
    command.add_argument("folder", type=Path, metavar="DIR")
    command.add_argument("--url", help="its future address, for canonical links and the 404 page")
    command.set_defaults(run=_export)

    command = commands.add_parser("roll", help="roll dice, such as 2d6+1")
    command.add_argument("notation", nargs="+")
    command.add_argument("--odds", action="store_true", help="give the exact odds instead")
    command.add_argument("--lang", choices=LANGUAGES, default=LANGUAGES[0])
    command.add_argument("--json", action="store_true", help="print the API's answer")
    command.set_defaults(run=_roll)
    return parser


def serve(site: Path, host: str, port: int, handler: type[SiteHandler] | None = None) -> None:
    try:
        server = SiteServer(site, host, port, handler or relaying())
    except (OSError, OverflowError, TypeError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        cause = "it is busy; choose another port" if busy else getattr(error, "strerror", error)
        sys.exit(f"roller: cannot listen on {host}, port {port}: {cause}")
    here, *others = server.addresses()
    print(f"Serving at {here} (Ctrl+C stops it)")
    if others:
        print(f"On the players' phones: {others[0]}")
    elif server.listens_everywhere:
        print(
            "No local network was found. Join the players' Wi-Fi or start a hotspot, then run this "
            "again; or give them this machine's address from its network settings."
        )
    if len(others) > 1:
        print(f"If that does not open, try: {', '.join(others[1:])}")
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def _export(options: argparse.Namespace) -> None:
    try:
        export(_site(), options.folder, options.url)
    except ExportError as error:
        sys.exit(f"roller: {error}")
    except OSError as error:
        sys.exit(f"roller: cannot write to {options.folder}: {error.strerror}")
    print(f"Wrote the site to {options.folder}")


def _roll(options: argparse.Namespace) -> None:
    answer = call(
        {
            "action": "roll",
            "args": {"notation": " ".join(options.notation)},
            "lang": options.lang,
            "odds": options.odds,
            "explain": options.odds and not options.json,
        }
    )
    if options.json:
        print(json.dumps(answer, ensure_ascii=False))
        sys.exit(0 if answer["ok"] else 1)
    if not answer["ok"]:
        sys.exit(answer["error"]["message"])
    if not options.odds:
        print(answer["text"])
    elif "chances" in answer:
        for row in answer["chances"]:
            print(f"{row['label']:<6}  {row['percent']:>8}  {row['fraction']}")
    else:
        for row in answer["totals"]:
            print(f"{row['total']:>6}  {row['exactly']:>8}  {answer['odds'][str(row['total'])]}")


def _site() -> Path:
    if not (SITE / "index.html").is_file():
        sys.exit(
            "roller: this copy has no built site; in a checkout, use `make serve` or `make site`"
        )
    return SITE
