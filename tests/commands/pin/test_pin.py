"""`layerc pin` writes today's numbers down, and changes nothing else."""

import json
import os
from typing import Any

from commands.fmt.scribbles import random_files
from support import harness

SEEDS = int(os.environ.get("LAYERC_SEEDS", 30))


class Pin(harness.TestCase):
    def pinned(self, text: str) -> str:
        path = self.write("game.layers", text)
        before = self.compiled()
        self.layerc("pin", path)
        self.assertEqual(self.compiled(), before)
        return path.read_bytes().decode()

    def compiled(self, name: str = "game.layers") -> Any:
        """All but which things are pinned."""
        return json.loads(self.layerc("json", name).stdout,
                          object_hook=lambda fields: {**fields, "pinned": None})

    def test_each_kind_gets_its_number_and_the_layout_stays(self) -> None:
        self.assertEqual(
            self.pinned('reserved layer 1\r\nlayer a,b = 0\r\nlayer c  "C"sensor # é\r\n'
                        'set s = a\r\nbody k { group g ignore; shape x:a in g; shape y=1:b }'),
            'reserved layer 1\r\nlayer a = 2,b = 0\r\nlayer c  "C" = 3 sensor # é\r\n'
            'set s = a\r\nbody k { group g = 1 ignore; shape x = 2:a in g; shape y=1:b }')

    def test_teams(self) -> None:
        self.assertEqual(
            self.pinned('layer a = 0\ngroup g = 2\nteam p[3] "P", q "Q]"[2], r\n'
                        'team s in g, t in g\nteam u in g\n'),
            'layer a = 0\ngroup g = 2\nteam p[3] "P" = 3, q "Q]"[2] = 6, r = 1\n'
            'team s = 8 in g, t in g = 9\nteam u = 10 in g\n')

    def test_a_formatted_file_stays_formatted(self) -> None:
        self.assertEqual(self.pinned("layer a, b  # two\nlayer c     # one\n"),
                         "layer a = 0, b = 1  # two\nlayer c = 2         # one\n")

    def test_the_encoding_is_kept(self) -> None:
        path = self.write("game.layers", "layer a  # 敵\n".encode("utf-16"))
        self.layerc("pin", path)
        self.assertEqual(path.read_bytes(), "layer a = 0  # 敵\n".encode("utf-16"))

    def test_ids_then_survive_an_insertion(self) -> None:
        self.write("game.layers", "layer new\n" + self.pinned("layer a, b\n"))
        self.assertEqual([layer["name"] for layer in self.compiled()["layers"]], ["a", "b", "new"])

    def test_included_files_and_check(self) -> None:
        common = self.write("parts/common.layers", "layer wall, floor\n")
        self.write("game.layers", 'layer hero\ninclude "parts/common.layers"\n')
        self.assertEqual(self.layerc("pin", "--check", "game.layers", status=1).stdout,
                         "game.layers: 1 id not pinned\nparts/common.layers: 2 ids not pinned\n")
        self.assertEqual(common.read_text(), "layer wall, floor\n")
        self.assertEqual(self.layerc("pin", "game.layers").stdout,
                         "game.layers: 1 id pinned\nparts/common.layers: 2 ids pinned\n")
        self.assertEqual(common.read_text(), "layer wall = 1, floor = 2\n")
        self.assertEqual(self.layerc("pin", "--check", "game.layers").stdout, "")

    def test_a_shared_file_is_pinned_only_if_its_numbers_agree(self) -> None:
        common = self.write("common.layers", "layer wall\n")
        one = self.write("one.layers", 'include "common.layers"\nlayer a\n')
        self.write("two.layers", 'layer b\ninclude "common.layers"\n')
        result = self.layerc("pin", "one.layers", "two.layers", status=1)
        self.assertIn("two.layers:2:9: error: 'common.layers' has other numbers", result.stderr)
        self.assertEqual(result.stdout, "")
        self.assertNotIn("=", common.read_text() + one.read_text())
        self.write("two.layers", 'include "./common.layers"\nlayer b\n')
        self.layerc("pin", "one.layers", "two.layers")
        self.assertEqual(common.read_text(), "layer wall = 0\n")

    def test_a_file_with_an_error_is_left_alone(self) -> None:
        path = self.write("game.layers", "layer a\nignore a with b\n")
        self.layerc("pin", path, status=1)
        self.assertEqual(path.read_text(), "layer a\nignore a with b\n")

    def test_random_files_keep_their_json_and_fingerprint(self) -> None:
        for seed in range(SEEDS):
            with self.subTest(seed=seed):
                for name, text in random_files(seed).items():
                    self.write(name, text)
                before = self.compiled()
                self.layerc("pin", "game.layers")
                self.assertEqual(self.compiled(), before)
                self.layerc("pin", "--check", "game.layers")


if __name__ == "__main__":
    harness.main()
