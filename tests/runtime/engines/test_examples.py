"""Runs the examples that need a real engine."""

import csv
import re
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from runtime.engines.toolchain import Toolchain, output_of
from support.harness import BUILD_DIR, CFLAGS, ROOT, TestCase, main, npm_packages, run

RECIPES = ROOT / "examples" / "engines"
PLATFORMER = ROOT / "examples" / "platformer"


def outline(svg: Path) -> list[tuple[str, str, str]]:
    """What is drawn and in which colour, but not where: ragdolls fall a little differently."""
    return [(element.tag, element.get("fill", ""), (element.text or "").strip())
            for element in ElementTree.parse(svg).iter()]


class Recipes(TestCase):
    def build(self, engine: str, rules: Path, *sources: Path) -> Path:
        toolchain = Toolchain(engine, self.folder)
        self.layerc("build", rules, "-o", ".", "--engine", engine, "--werror")
        return toolchain.build(*sources, standard="c++11")

    def check_recipe(self, engine: str, rules: str, source: str, expected: str) -> None:
        """The page must show the same output."""
        program = self.build(engine, RECIPES / rules, RECIPES / source)
        self.assertEqual(output_of(program), expected)
        self.assertIn(f"```text\n{expected}```", (RECIPES / "README.md").read_text())


class Box2d3Example(Recipes):
    """It is apart because few systems package this engine."""

    def test_start(self) -> None:
        self.check_recipe("box2d3", "game.layers", "start.c",
                          "coin collected; player at 1.0, shot at 1.0; from above: player\n")


class Examples(Recipes):
    def test_25_categories_in_16_bits(self) -> None:
        self.check_recipe("box2d2", "army.layers", "army.cpp", "25 layers, 325 pairs, 0 wrong\n")

    def test_solid_to_walls_and_a_sensor_to_enemies(self) -> None:
        self.check_recipe("chipmunk", "spear.layers", "throw.c",
                          "enemy wounded, still at 4; spear at 7, before the wall at 8\n")

    def test_rays(self) -> None:
        self.check_recipe("chipmunk", "sight.layers", "look.c",
                          "sight: smoke; gunfire: glass; radio: wall\n")

    def test_contacts_are_refreshed(self) -> None:
        self.check_recipe("bullet", "trapdoor.layers", "trapdoor.cpp",
                          "shut: stays\nmasks edited: stays\nset_object: falls\n")

    def test_platformer(self) -> None:
        """It is built as its page says, against an installed layerc."""
        chipmunk = Toolchain("chipmunk", self.folder)
        run("cmake", "--install", BUILD_DIR, "--prefix", self.folder / "installed")
        flags = [flag for flag in chipmunk.flags if flag.startswith(("-W", "-isystem"))]
        run("cmake", "-S", PLATFORMER, "-B", self.folder / "build",
            f"-DCMAKE_PREFIX_PATH={self.folder / 'installed'};{chipmunk.prefix}",
            f"-DCMAKE_C_FLAGS={' '.join(flags + CFLAGS)}")
        run("cmake", "--build", self.folder / "build")
        printed = output_of(self.folder / "build" / "platformer", self.folder / "scene.svg")
        self.assertEqual(len(re.findall("^ok ", printed, re.M)), 8)
        self.assertIn(f"```text\n{printed}```", (PLATFORMER / "README.md").read_text())
        self.assertEqual(outline(self.folder / "scene.svg"), outline(PLATFORMER / "scene.svg"))

    def test_rapier(self) -> None:
        (self.folder / "node_modules").symlink_to(npm_packages(RECIPES) / "node_modules")
        example = self.write("rapier.mjs", (RECIPES / "rapier.mjs").read_bytes())
        for rules, count in ((RECIPES / "army.layers", 25), (RECIPES / "spear.layers", 3)):
            self.layerc("build", rules, "-o", "out", "--prefix=game", "--lang=js",
                        "--engine=rapier")
            table = self.layerc("table", rules, "--format", "csv").stdout
            names, *rows = csv.reader(table.splitlines())
            expected = [f"{row[0]}: " + ", ".join(f"{name} {cell}"
                                                  for name, cell in zip(names[1:], row[1:])
                                                  if cell in ("collision", "sensor", "fluid"))
                        for row in rows]
            self.assertEqual(len(expected), count)
            printed = run("node", example).stdout
            self.assertEqual(printed.splitlines(), expected)
        self.assertIn(f"```text\n{printed}```", (RECIPES / "README.md").read_text())


if __name__ == "__main__":
    main()
