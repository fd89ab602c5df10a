"""`python -m tests.bench [part ...]` measures ./site. A part is a module here that has `run`."""

import os
import pkgutil
import platform
import sys
from importlib import import_module

from playwright.sync_api import sync_playwright

from tests import bench
from tests.browser.chromium import launch_options
from tests.building import ROOT


def parts():
    names = [one.name for one in pkgutil.iter_modules(bench.__path__) if one.name != "__main__"]
    modules = {name: import_module(f"{bench.__name__}.{name}") for name in names}
    return {name: module for name, module in modules.items() if hasattr(module, "run")}


def main(asked):
    known, site = parts(), ROOT / "site"
    if unknown := [name for name in asked if name not in known]:
        sys.exit(f"No part named {unknown[0]}. There are: {', '.join(known)}.")
    if not (site / "sw.js").exists():
        sys.exit("There is no site to measure: run `make site` first.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        print(
            f"{os.cpu_count()} cores, {platform.machine()}, Chromium {browser.version}, "
            f"Python {platform.python_version()}. Figures are medians (with their quartiles)."
        )
        for name in asked or known:
            print(f"\n== {name} (load average {os.getloadavg()[0]:.1f})", flush=True)
            known[name].run(browser, site)
        browser.close()


if __name__ == "__main__":
    main(sys.argv[1:])
