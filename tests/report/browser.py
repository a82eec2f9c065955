"""Runs this folder's scripts, which drive Chromium."""

import os
import shutil
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent


def install_playwright() -> Path:
    """Installs it in the build folder, unless the locked version is there."""
    folder = harness.BUILD_DIR / "tests" / "report"
    lock, stamp = HERE / "package-lock.json", folder / "node_modules" / "installed-lock.json"
    if not stamp.exists() or stamp.read_bytes() != lock.read_bytes():
        folder.mkdir(parents=True, exist_ok=True)
        for name in "package.json", lock.name:
            shutil.copyfile(HERE / name, folder / name)
        harness.run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund",
                    "--cache", folder / "npm-cache", cwd=folder)
        shutil.copyfile(lock, stamp)
    return folder


def run_script(name: str, folder: Path, *arguments: str) -> str:
    harness.require("node", "npm", "chromium")
    environment = {**os.environ, "NODE_PATH": str(install_playwright() / "node_modules"),
                   "CHROMIUM": str(shutil.which("chromium")), "HOME": str(folder)}
    return harness.run("node", HERE / name, *arguments, cwd=folder, env=environment).stdout


def write_page(folder: Path, name: str, rules: str) -> str:
    (folder / f"{name}.layers").write_text(rules, encoding="utf-8")
    harness.run(harness.LAYERC, "report", f"{name}.layers", "-o", f"{name}.html", cwd=folder)
    return f"{name}.html"
