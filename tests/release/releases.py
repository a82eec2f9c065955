"""The folders that keep each release, and what a build says of their rule files.

`python3 tests/release/releases.py VERSION`, with tests/ as PYTHONPATH, writes that folder's kept/
from the program in $LAYERC. Run it once, with the released program.
"""

import hashlib
import json
import sys
import tempfile
from pathlib import Path
from typing import Any, Dict, List, Tuple

from support.harness import CC, CFLAGS, LAYERC, ROOT, STRICT, Argument, run

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/fields.json"))
TABLES = ["", "--groups", "--shapes", "--shapes --apart"]
LONGEST_KEPT = 6000  # of longer output only a digest is kept
MOST_LAYERS_PROBED = 1000


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def released_fields(release: Path, printed: str) -> Dict[str, Any]:
    """JSON without the fields that came after the release."""
    whole = json.loads(printed)
    return {key: [{field: record[field] for field in fields.split()} for record in whole[key]]
            if fields else whole[key]
            for key, fields in json.loads((release / "fields.json").read_text()).items()}


def json_lines(result: Dict[str, Any]) -> str:
    return "".join(f"{key} {json.dumps(item, ensure_ascii=False, separators=(',', ':'))}\n"
                   for key, value in result.items()
                   for item in (value if isinstance(value, list) else [value]))


def probe(release: Path, folder: Path, result: Dict[str, Any]) -> str:
    """What programs/probe.c prints of the files that were generated in `folder`."""
    has_masks = result["layers"][-1]["id"] < 64
    kinds = [("LAYER", "layers"), ("SET", "sets"), ("GROUP", "groups"), ("SHAPE", "shapes")]
    (folder / "constants.h").write_text("".join(
        f"SHOW(GAME_{kind}_{record['name'].upper().replace('.', '_')})\n"
        for kind, key in kinds + [("MASK", "sets")] * has_masks for record in result[key]))
    run(CC, "-std=c99", *STRICT, *CFLAGS, "-I", ROOT / "runtime", "-I", folder,
        *["-DHAS_MASKS"] * has_masks, "-DLAYERC_NO_SIMD", release / "programs/probe.c",
        folder / "game.c", "-o", folder / "probe")
    return run(folder / "probe").stdout


def results(release: Path, rules: Path, folder: Path) -> str:
    """All that is promised of one rule file. Unless it is warned.layers, it passes --werror."""
    def layerc(command: str, *options: Argument) -> str:
        werror = [] if rules.stem == "warned" else ["--werror"]
        return run(LAYERC, command, rules, *options, *werror).stdout

    result = released_fields(release, layerc("json"))
    sections = {"json": json_lines(result)}
    for table in TABLES:
        if not table or result[table.split()[0].strip("-")]:
            sections[f"csv {table}".strip()] = layerc("table", "--format=csv", *table.split())
    layerc("build", "-o", folder, "--prefix", "game")
    if result["layers"][-1]["id"] < MOST_LAYERS_PROBED:
        sections["probe.c"] = probe(release, folder, result)
    return "".join(f"== {title}\n{text if len(text) <= LONGEST_KEPT else digest(text)}".rstrip()
                   + "\n" for title, text in sections.items())


def name_cases(release: Path) -> Tuple[List[str], List[str]]:
    """names.txt holds words, and then rule files in which `@` stands for each of them in turn."""
    words, *files = (release / "names.txt").read_text().split("\n\n")
    return words.split(), files


def name_fingerprints(text: str, words: List[str], folder: Path) -> str:
    """A digest of the file's fingerprints, with each word as the name."""
    fingerprints = ""
    for word in words:
        (folder / f"{word}.layers").write_text(text.replace("@", word))
        printed = run(LAYERC, "json", "--werror", folder / f"{word}.layers").stdout
        fingerprints += json.loads(printed)["fingerprint"]
    return digest(fingerprints)


def keep(release: Path, folder: Path) -> None:
    kept = release / "kept"
    kept.mkdir()
    for rules in (release / "rules").glob("*.layers"):
        (kept / f"{rules.stem}.txt").write_text(results(release, rules, folder), encoding="utf-8")
    words, files = name_cases(release)
    (kept / "names.txt").write_text("".join(f"{name_fingerprints(text, words, folder)}\n"
                                            for text in files))
    run(LAYERC, "build", release / "engines/game.layers", "-o", folder / "out", "--engine", "ode")
    for path in (folder / "out").iterdir():
        (kept / f"{path.name}.out").write_bytes(path.read_bytes())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        keep(Path(__file__).resolve().parent / sys.argv[1], Path(scratch))
