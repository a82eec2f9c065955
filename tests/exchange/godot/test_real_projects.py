"""Takes public Godot projects in and out, against a reading that shares nothing with layerc."""

import re

from projects import ProjectTest
from support import harness


class RealProjects(ProjectTest):
    def test_every_project(self) -> None:
        sources = sorted(harness.data_folder("godot").glob("*/project.godot"))
        self.assertTrue(sources)
        for source in sources:
            with self.subTest(project=source.parent.name):
                self.put_copy(source.parent)
                text, before = self.assert_imports_rightly(), self.files()
                layers, rules = (len(re.findall(f"(?m)^({words}) ", text))
                                 for words in ("layer", "ignore|allow|no|collide"))
                print(f"{source.parent.name}: {text.count('res://')} nodes, {layers} layers, "
                      f"{rules} rules")
                self.export(text, "--strict")
                self.assertEqual({path: self.files()[path] for path in before}, before)


if __name__ == "__main__":
    harness.main()
