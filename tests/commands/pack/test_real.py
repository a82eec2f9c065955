"""Real projects' matrices pack into no more bits than the best known."""

import json

import matrices
from support import harness


class RealTest(harness.TestCase):
    def test_the_best_known_is_met(self) -> None:
        cases = matrices.best_known(harness.data_folder("packing"))
        self.assertTrue(cases)
        for path, rule, bits, is_proven in cases:
            with self.subTest(file=path.name, rule=rule):
                packing = json.loads(self.layerc("pack", path, "--json", "--rule", rule).stdout)
                matrices.check_packing(harness.LAYERC, path, packing)
                self.assertLessEqual(packing["bits"], bits)
                self.assertLessEqual(packing["lower_bound"], packing["bits"])
                if is_proven:
                    self.assertEqual(packing["bits"], bits)


if __name__ == "__main__":
    harness.main()
