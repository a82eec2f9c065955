"""`layerc pack` at the limit on layers."""

import json

import matrices
from support import harness


class LargeTest(harness.TestCase):
    def test_patternless_rules_get_a_right_answer(self) -> None:
        path = self.write("game.layers", matrices.largest())
        for rule in ("and", "or"):
            packing = json.loads(self.layerc("pack", path, "--json", "--rule", rule).stdout)
            self.assertLessEqual(packing["bits"], 4096)
            matrices.check_packing(harness.LAYERC, path, packing)

    def test_a_clash_is_found_among_thousands_of_fixed_words(self) -> None:
        # The last two have one word, but the first must tell them apart under the one-way rule.
        layers = "".join(f"layer l{i} bits {(i << 2) | 1}\n" for i in range(1, 4094))
        path = self.write("game.layers", f"layer a bits 0\n{layers}layer y bits 2, z bits 2\n"
                          "ignore a with * except y\n")
        self.assertIn("can pass 'a' with 'y' and yet stop 'a' with 'z'\n",
                      self.layerc("pack", path, "--rule", "or", status=1).stderr)


if __name__ == "__main__":
    harness.main()
