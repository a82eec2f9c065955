"""The collision matrices of real games and robots compile, and read back the same."""

from language.property.probe import LAYERS, ProbeTestCase, Table, make_table
from support import harness


def read_matrix(text: str) -> Table:
    """Each file is its layers and then one lower triangle over all of them, in that order."""
    names, *rows = (line.split() for line in text.split("{")[1].split("}")[0].strip().splitlines())
    numbers = range(len(names))
    return make_table(names, ([{"Y": "collision", "N": "none"}[rows[max(a, b)][1 + min(a, b)]]
                               for b in numbers] for a in numbers))


class RealMatrices(ProbeTestCase):
    def test_each_reads_back(self) -> None:
        paths = sorted(harness.data_folder("packing").glob("*.layers"))
        self.assertTrue(paths)
        for rules in paths:
            with self.subTest(rules.name):
                self.build_probe(rules)
                self.assert_table(rules, LAYERS, read_matrix(rules.read_text(encoding="utf-8")))


if __name__ == "__main__":
    harness.main()
