"""The solver skips work for rules that resemble later ones, and that changes no outcome."""

import itertools
import random

from support.harness import TestCase, main

LAYERS = 150


class ShortCuts(TestCase):
    def check(self, rng: random.Random) -> None:
        sets = {f"s{n}": set(rng.sample(range(LAYERS), 40)) for n in range(4)}
        lines = [f"layer l{n}" for n in range(LAYERS)]
        lines += [f"set {name} = {', '.join(f'l{n}' for n in sorted(members))}"
                  for name, members in sets.items()]

        def selection() -> tuple[str, set[int]]:
            name = rng.choice(list(sets))
            more, less = rng.sample(range(LAYERS), 2)
            return f"{name}, l{more} except l{less}", (sets[name] | {more}) - {less}

        solid = [[True] * LAYERS for _ in range(LAYERS)]
        for _ in range(120):
            verb = rng.choice(["ignore", "allow", "collide", "no collide", "no sense"])
            (left, rows), (right, columns) = selection(), selection()
            lines.append(f"{verb} {left} with {right}")
            for a, b in itertools.product(rows, columns if verb != "no sense" else ()):
                solid[a][b] = solid[b][a] = verb in ("allow", "collide")
        rules = self.write("game.layers", "\n".join(lines))
        table = self.layerc("table", rules, "--format", "csv").stdout.splitlines()[1:]
        for row, expected in itertools.zip_longest(table, solid):
            self.assertEqual([cell == "collision" for cell in row.split(",")[1:]], expected)

    def test_rules_between_a_few_sets(self) -> None:
        for seed in range(10):
            with self.subTest(seed=seed):
                self.check(random.Random(seed))


if __name__ == "__main__":
    main()
