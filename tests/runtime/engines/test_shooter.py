"""Builds examples/shooter as its page says, and plays it while its rule file is edited."""

import re
import subprocess
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from runtime.engines.engine_case import ENGINE, EngineCase
from support.harness import BUILD_DIR, CFLAGS, ROOT, main, run

SHOOTER = ROOT / "examples" / "shooter"
RULES = (ROOT / "examples" / "games" / "shooter.layers").read_text()


class Shooter(EngineCase):
    def build(self) -> Path:
        """Chipmunk's program is built with Box2D out of sight."""
        run("cmake", "--install", BUILD_DIR, "--prefix", self.folder / "installed")
        flags = [flag for flag in self.toolchain.flags if flag.startswith(("-W", "-isystem"))]
        run("cmake", "-S", SHOOTER, "-B", self.folder / "build",
            f"-DCMAKE_PREFIX_PATH={self.folder / 'installed'};{self.toolchain.prefix}",
            f"-DCMAKE_DISABLE_FIND_PACKAGE_box2d={ENGINE == 'chipmunk'}",
            f"-DCMAKE_C_FLAGS={' '.join(flags + CFLAGS)}")
        run("cmake", "--build", self.folder / "build", "--target", f"shooter_{ENGINE}")
        return self.folder / "build" / f"shooter_{ENGINE}"

    def ask(self, commands: str, last_line: str) -> str:
        """What the game prints, up to a line that matches."""
        self.game.stdin.write(commands + "\n")
        self.game.stdin.flush()
        printed = ""
        for line in self.game.stdout:
            printed += line
            if re.match(last_line, line):
                return printed
        self.fail(f"the game ended after {printed!r}")

    def play(self, before: str = "") -> dict[str, int]:
        self.printed = self.ask(f"{before}\nplay 10", r"\d+ hits")
        return {name: int(count)
                for count, name in re.findall(r"(\d+) (\w+)", self.printed.splitlines()[-1])}

    def check_match(self) -> None:
        tally = self.play()
        self.assertEqual(tally.pop("friendly"), 0)
        self.assertTrue(len(tally) == 6 and all(tally.values()), tally)
        self.assertNotIn("rules", self.printed)
        why = self.ask("why red range red soldier", "none")
        self.assertIn(why, (SHOOTER / "README.md").read_text())
        line = int(re.search(r"shooter.layers:(\d+)", why)[1])
        self.assertEqual(RULES.splitlines()[line - 1], "ignore range with soldier if same team")
        self.assertGreater(self.play("friendly_fire on")["friendly"], 0)

    def check_reloads(self) -> None:
        self.write("shooter.layers", RULES + "ignore shot with soldeir\n")
        self.assertGreater(self.play()["hits"], 0)
        self.assertEqual(self.printed.count("error: "), 1)

        truce = re.sub(r"^expect .*\n", "", RULES, flags=re.M)
        self.write("shooter.layers", truce + "ignore shot with soldier if other team\n")
        tally = self.play()
        self.assertEqual(self.printed.count("the rules have changed"), 1)
        self.assertEqual(tally["hits"], 0)
        self.assertGreater(tally["friendly"], 0, "the switch outlasts a reload")

    def test_a_match(self) -> None:
        picture = self.folder / "match.svg"
        rules = self.write("shooter.layers", RULES)
        command = [self.build(), rules, SHOOTER / "level.txt", picture]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as self.game:
            self.check_match()
            self.check_reloads()
        self.assertEqual(self.game.returncode, 0, "a zone's count did not come back to zero")
        for drawn in (picture, SHOOTER / "match.svg"):
            soldiers = [each for each in ElementTree.parse(drawn).iter() if each.get("r") == "0.40"]
            self.assertEqual(len(soldiers), 12)

        level = self.write("level.txt", "- wall 0 0 1 1\nred soldeir 0 0 1 0\n")
        self.assertIn("level.txt:2: ", run(*command[:2], level, picture, status=1).stderr)

    def test_there_is_little_glue(self) -> None:
        files = ["main.c", "match.c", "picture.c", f"{ENGINE}.c"]
        self.assertLessEqual(
            sum((SHOOTER / name).read_text().count("/* glue */") for name in files), 10)


if __name__ == "__main__":
    main()
