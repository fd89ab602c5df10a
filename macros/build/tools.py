"""Runs the outside programs that the build needs."""

import shutil
import subprocess
from pathlib import Path

from macros import ROOT, BuildError


def run(*command: str | Path, stdin: str | None = None) -> str:
    done = subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT, check=False
    )
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{(done.stderr or done.stdout)[-3000:]}")
    return done.stdout


def node(script: str | Path, *arguments: str | Path, stdin: str | None = None) -> str:
    if not (program := shutil.which("node")):
        raise BuildError("Node.js 20 or later is needed to build the site, and is not on PATH.")
    return run(program, ROOT / script, *arguments, stdin=stdin)
