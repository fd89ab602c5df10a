"""Finds a Chromium for the tests: one on PATH, else Playwright's, else the system's package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def apt_install(*packages):
    if not shutil.which("apt-get"):
        return False
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    subprocess.run([*apt, "update", "-qq"], check=False)
    return subprocess.run([*apt, "install", "-qqy", *packages], check=False).returncode == 0


def main():
    if on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(download, check=False).returncode and not apt_install("chromium"):
        sys.exit("The tests need Chromium or Chrome on PATH.")


if __name__ == "__main__":
    main()
