"""On random files, a layerc_rules agrees with the generated functions, and layerc_why with
`layerc explain`."""

import json
import re
from pathlib import Path
from random import Random
from typing import NamedTuple

from language.property.comparison import ComparisonTestCase, seeds
from language.property.model import KINSHIPS, OTHER_TEAM, SAME_OWNER, SAME_TEAM, Model
from language.property.rich_scene import small_rich_maker
from support import harness

PLACE = r"(\w+\.layers:\d+): "
CITED_RULE = re.compile(PLACE + r".*(?: turns |ignore each other)")


class Case(NamedTuple):
    objects: str
    arguments: list[str]


def layer_case(model: Model, random: Random) -> Case:
    """Two plain objects in a situation that they can be in."""
    teams = sorted(model.teams)
    kinship = random.choice([kinship for kinship in KINSHIPS
                             if len(teams) >= {SAME_TEAM: 1, OTHER_TEAM: 2}.get(kinship, 0)])
    groups = {SAME_TEAM: teams[:1] * 2, OTHER_TEAM: teams[:2]}.get(kinship, [0, 0])
    if model.flags[model.mrca(*groups, apart=True)]:
        kinship, groups = KINSHIPS[0], [0, 0]
    layers = random.choices(list(model.layers), k=2)
    options = random.getrandbits(8)
    words = [kinship] * (kinship != KINSHIPS[0]) + [
        "not " * (not options >> bit & 1) + option.name for bit, option in enumerate(model.options)]
    objects = " ".join(f"0 {layer} {group} 0 {int(kinship == SAME_OWNER)}"
                       for layer, group in zip(layers, groups))
    return Case(f"{objects} {options}", [*(model.layers[layer].name for layer in layers),
                                         *["--if", " and ".join(words)] * bool(words)])


def shape_case(model: Model, random: Random) -> Case:
    """Two shapes of one instance, mostly, as those have the most to say."""
    taken = {item.name.lower() for item in [*model.layers.values(), *model.sets]}
    shapes = [a for a, shape in model.shapes.items() if shape.name.lower() not in taken]
    if len(shapes) < 2:
        return layer_case(model, random)
    first = random.randrange(len(shapes) - 1)
    pair = [shapes[first], random.choice(shapes[first + 1:first + 4])]
    objects = " ".join(f"{a} {model.shapes[a].layer} {model.shapes[a].group} 1 0" for a in pair)
    return Case(f"{objects} {model.default.options}", [model.shapes[a].name for a in pair])


def lines(count: int, line: str) -> str:
    return "".join(line.format(i, i // 2, i % 7) + "\n" for i in range(count))


class Why(ComparisonTestCase):
    def write_earlier_rules(self) -> None:
        """Their ids move every thing, reverse layers and shared groups, and leave holes."""
        rules = json.loads(self.layerc("json", "game.layers").stdout)
        self.write("earlier.layers", "".join([
            lines(70, "layer gone{0}; group gone{0}; shape old{0} : gone0"),
            lines(130, "event gone{0} = gone0 with gone1"),
            lines(8 - len(rules["options"]), "option gone{0}"),
            *(f"{kind} {thing['name']}\n" for kind in ("layer", "group")
              for thing in reversed(rules[f"{kind}s"]) if not thing.get("prefab"))]))

    def run_probe(self, cases: list[Case]) -> list[str]:
        library = Path(harness.LAYERC).parent
        self.write_earlier_rules()
        self.layerc("build", "game.layers", "-o", ".")
        probe = self.compile_c(Path(__file__).with_name("probe.c"), "game.c", f"-L{library}",
                               f"-Wl,-rpath,{library}", "-llayerc")
        verdict, *reasons = harness.run(probe, cwd=self.folder, input="".join(
            f"{case.objects}\n" for case in cases)).stdout.splitlines()
        self.assertEqual(verdict, "0 differences")
        return reasons

    def compare_with_explain(self, case: Case, why: str) -> None:
        headline, reasons = self.layerc("explain", "game.layers", *case.arguments).stdout.split(
            "\n\n")[:2]
        self.assertEqual(why.partition(":")[0], headline.splitlines()[0].rpartition(": ")[2])
        place = re.search(PLACE, why)
        if place:
            self.assertIn(place[1], CITED_RULE.findall(reasons), f"{why}\n{reasons}")
        elif "no rule keeps" in why:
            self.assertNotRegex(reasons, " turns .* on for", why)
        else:
            self.assertRegex(reasons, "never interact" if "one body" in why else
                             "which has 'ignore'" if "'ignore'" in why else "owner", why)

    def test_random_files(self) -> None:
        places = 0
        for seed, random in seeds(6):
            scene = small_rich_maker(random).scene
            model = Model(scene)
            self.write_scene(scene, random)
            cases = [make(model, random) for make in (layer_case, shape_case) * 20]
            for case, why in zip(cases, self.run_probe(cases)):
                with self.subTest(seed=seed, arguments=case.arguments):
                    self.compare_with_explain(case, why)
                    places += bool(re.search(PLACE, why))
        self.assertGreater(places, 10)

    def test_large_layouts(self) -> None:
        """Paged tables, wide cells, triangles, classes of groups, and leaves."""
        rules = ("option o\nignore l1 -> * if same team and o\nevent e = l2 with *\n"
                 "compound big {\n" + lines(200, "body b{0} {{ shape s : l{2} }}")
                 + "group own ignore; body c in own { shape s : l0 }\nignore b1 with *\n}\n")
        for groups in ("team t[300]\n", lines(600, "group g{0} in p{1}") + lines(300, "team p{0}")):
            with self.subTest(groups[:20]):
                self.write("game.layers", lines(400, "layer l{0}") + groups + rules)
                self.run_probe([])

    def test_an_option_is_named_only_if_it_decides(self) -> None:
        self.write("game.layers", "layer a, b, c; option fog; option night on\n"
                   "ignore a with b if fog and not night; ignore a -> c if fog")
        self.assertEqual(self.run_probe([Case(f"0 0 0 0 0 0 {b} 0 0 0 2", []) for b in (1, 2)]), [
            "collision: no rule keeps 'a' from 'b' while fog is off and night is on",
            "collision: no rule keeps 'a' from 'c'"])

    def test_past_the_limit_no_line_is_named(self) -> None:
        self.write("game.layers", "layer a, b\n" + "ignore a with b\n" * 60000)
        self.assertEqual(self.run_probe([Case("0 0 0 0 0 0 1 0 0 0 0", [])]),
                         ["none: by the rules for 'a' with 'b'"])


if __name__ == "__main__":
    harness.main()
