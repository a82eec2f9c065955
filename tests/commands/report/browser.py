"""Runs this folder's scripts, which drive Chromium or Firefox."""

import os
import shutil
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent
PROGRAMS = {"chrome": "chromium", "firefox": "firefox-esr"}


def run_script(browser: str, name: str, folder: Path, *arguments: str) -> str:
    harness.require(PROGRAMS[browser])
    environment = {**os.environ, "NODE_PATH": str(harness.npm_packages(HERE) / "node_modules"),
                   "BROWSER": browser, "BROWSER_PATH": str(shutil.which(PROGRAMS[browser])),
                   "HOME": str(folder)}
    return harness.run("node", HERE / name, *arguments, cwd=folder, env=environment).stdout


def write_page(folder: Path, name: str, rules: str) -> str:
    (folder / f"{name}.layers").write_text(rules, encoding="utf-8")
    harness.run(harness.LAYERC, "report", f"{name}.layers", "-o", f"{name}.html", cwd=folder)
    return f"{name}.html"
