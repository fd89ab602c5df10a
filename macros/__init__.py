"""Build time: turns the pages and `roller`'s data into the site."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
#: Tools and results that are slow to make. Entries are named after their inputs.
CACHE = ROOT / ".cache"


class BuildError(Exception):
    """A fault that the author can mend, worded in one line."""
