"""Times a layer pair beside a bare array load, in each language. README.md has the figures."""

import shutil
import tempfile

from runtime.languages.vectors import ALL_LANGUAGES, HERE, LUAS, MCS, RUSTC, forty_layers
from support.harness import LAYERC, run


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(HERE / "bench", folder, dirs_exist_ok=True)
        with open(f"{folder}/game.layers", "w", encoding="utf-8") as rules:
            rules.write(forty_layers())
        run(LAYERC, "build", "game.layers", "-o", ".", *ALL_LANGUAGES, cwd=folder)
        run(*MCS, "-optimize", "Bench.cs", "Game.cs", cwd=folder)
        run(*RUSTC, "-O", "bench.rs", "-o", "rust", cwd=folder)
        print("| Run by | Lookup | ns | Bare load, ns | Ratio |\n| --- | --- | --: | --: | --: |")
        for program in (["node", "bench.mjs"], ["mono", "Bench.exe"], ["./rust"],
                        *([lua, "bench.lua"] for lua in LUAS)):
            for line in run(*program, cwd=folder).stdout.splitlines():
                name, *times = line.split()
                generated, bare = map(float, times)
                print(f"| {program[0].lstrip('./')} | `{name}` | {generated:.2f} | {bare:.2f} | "
                      f"{generated / bare:.2f} |")


if __name__ == "__main__":
    main()
