"""Takes public Unreal projects in and out, against a reading that shares nothing with layerc."""

import re

from profiles import Config, ProjectTest
from support import harness


class RealProjects(ProjectTest):
    def test_every_project(self) -> None:
        sources = sorted(harness.data_folder("unreal").glob("*/Config/DefaultEngine.ini"))
        self.assertTrue(sources)
        for source in sources:
            with self.subTest(project=source.parents[1].name):
                self.put(source.read_bytes())
                before = Config(self.get())
                text = self.assert_imports_rightly()
                rules = len(re.findall(r"(?m)^(ignore|allow|no|collide) ", text))
                print(f"{source.parents[1].name}: {len(before.profiles)} layers, {rules} rules")
                self.assert_exports_rightly(text + "layer Ghost; ignore Ghost with Pawn, Ghost\n"
                                            "ignore Vehicle with Ragdoll; query Aim = Ghost, Pawn")
                self.assertEqual(self.assert_imports_rightly().count("\nlayer "),
                                 len(before.profiles) + 1)

    def test_the_built_in_profiles_are_those_that_the_editor_writes(self) -> None:
        source = harness.data_folder("unreal") / "KippysEscape/Config/DefaultEngine.ini"
        self.put(source.read_bytes())
        written = self.round_trip()
        self.put("")
        self.assertEqual(self.round_trip(), written)


if __name__ == "__main__":
    harness.main()
