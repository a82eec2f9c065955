"""Runs this folder's scripts, which drive Chromium."""

import os
import shutil
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent


def run_script(name: str, folder: Path, *arguments: str) -> str:
    harness.require("chromium")
    environment = {**os.environ, "NODE_PATH": str(harness.npm_packages(HERE) / "node_modules"),
                   "CHROMIUM": str(shutil.which("chromium")), "HOME": str(folder)}
    return harness.run("node", HERE / name, *arguments, cwd=folder, env=environment).stdout


def write_page(folder: Path, name: str, rules: str) -> str:
    (folder / f"{name}.layers").write_text(rules, encoding="utf-8")
    harness.run(harness.LAYERC, "report", f"{name}.layers", "-o", f"{name}.html", cwd=folder)
    return f"{name}.html"
