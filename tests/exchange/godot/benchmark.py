"""python3 tests/exchange/godot/benchmark.py LAYERC [SCENES...]: times `import godot`.

A project is actors of about 3 KB that instance a shared hurtbox, variants that inherit them, and
levels of twenty instances. Each figure is the least CPU time of three runs.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from projects import node, root, scene  # noqa: E402

TRACKS = '[sub_resource type="Animation" id=1]\n' + "".join(
    f'tracks/{i}/path = NodePath("Sprite:frame")\ntracks/{i}/keys = {{\n"times": '
    f'PoolRealArray( {"0.25, " * 30}1 ),\n"values": [ 0, 1, 2 ]\n}}\n' for i in range(10))


def write_project(folder: Path, count: int) -> None:
    dice = random.Random(count)
    (folder / "project.godot").write_text("config_version=5\n")
    (folder / "box.tscn").write_text(scene(root("Hurtbox", "Area2D", layer=0, mask=0)))
    actors = []
    for i in range(count):
        path, layer, mask = f"part{i // 100}/s{i}.tscn", 1 << dice.randrange(8), dice.randrange(8)
        if i % 10 == 9:
            text = scene(root("Level"), *(node(f"A{n}", str(n + 1)) for n in range(20)),
                         uses=tuple(dice.choices(actors, k=20)))
        elif i % 10 > 6:
            text = scene(root(f"Variant{i}", "1"), node("Hurtbox", mask=mask), uses=(actors[-1],))
        else:
            text = scene(TRACKS, root(f"Actor{i}", "CharacterBody2D", layer=layer, mask=mask),
                         node("Sprite", "Sprite2D"), node("Hurtbox", "1", layer=layer << 8),
                         node("Floor", "RayCast2D"), uses=("box.tscn",))
        actors += [path] * (i % 10 != 9)
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text)


def main() -> None:
    print("| Scenes | CPU seconds | Peak MB |\n| --: | --: | --: |")
    for count in map(int, sys.argv[2:] or ["500", "5000", "20000"]):
        with tempfile.TemporaryDirectory() as folder:
            write_project(Path(folder), count)
            runs = []
            for _ in range(3):
                process = subprocess.Popen([sys.argv[1], "import", "godot", folder],
                                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                _, status, usage = os.wait4(process.pid, 0)
                assert status == 0
                runs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
            print("| {:,} | {:.3f} | {:.0f} |".format(count, *min(runs)))


if __name__ == "__main__":
    main()
