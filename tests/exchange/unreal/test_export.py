"""What `export unreal` changes, what it leaves, and what it says."""

import itertools
import random
import re
from typing import Dict, Iterator, List, Tuple

from profiles import (SECTION, TYPES, Config, ProjectTest, channel_line, edit_line, profile_line)
from random_project import random_project
from support import harness

NO_PROFILES = SECTION + "!Profiles=ClearArray\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"]


def added_channels(before: Config, after: Config) -> int:
    return len(after.channels) - len(before.channels)


def loners(count: int) -> str:
    """Layers that meet only themselves, so no two can share an object type."""
    lines = [f"layer n{i}; allow n{i} with n{i}\n" for i in range(count)]
    return "ignore * with *\n" + "".join(lines)


class Writing(ProjectTest):
    def test_only_the_response_changes_in_any_form(self) -> None:
        head = "; Türen\n" + SECTION + channel_line(1, "Shot")
        old = head + profile_line("a", "Shot", Shot="Ignore", Visibility="Ignore") + "\n[B]\nx=1\n"
        new = old.replace('(Channel="Visibility",Response=ECR_Ignore)', '(Channel="Visibility")')
        new = new.replace("\n\n", "\n" + edit_line("Pawn", Camera="Ignore") + "\n")
        for encoding, end in itertools.product(ENCODINGS, ("\n", "\r\n")):
            mark = "" if encoding == "utf-8" else "\ufeff"
            codec = encoding.replace("-sig", "")
            self.put((mark + old).replace("\n", end).encode(codec))
            self.export("layer a, Pawn; ignore a with a; query Camera = a; query Visibility = a")
            self.assertEqual(self.ini().read_bytes(),
                             (mark + new).replace("\n", end).encode(codec))

    def test_a_missing_section_is_added(self) -> None:
        for old, gap in (("", ""), ("[A]\nx=1", "\n\n"), ("[A]\n", "\n")):
            self.put(old)
            self.export("layer Pawn; query Visibility = Pawn")
            self.assertEqual(self.get(), old + gap + SECTION + '+EditProfiles=(Name="Pawn",'
                             'CustomResponses=((Channel="Visibility")))\n')

    def test_a_repeated_line_changes_with_the_first(self) -> None:
        self.put(SECTION + profile_line("a") * 2)
        self.assert_exports_rightly("layer a, Pawn; query Camera = Pawn")
        self.assertEqual(self.get(), SECTION + profile_line("a", Camera="Ignore") * 2)

    def test_text_stays_text(self) -> None:
        self.put(SECTION)
        rules = '## say "x"),Name="y\n## \\\nlayer a "玩家 \\"x\\"),(;\\\\"'
        after = self.assert_exports_rightly(rules)
        self.assertIn('玩家 "x"),(;\\', after.profiles)
        self.assertIn('## say "x"),Name="y \\\nlayer x "玩家 \\"x\\"),(;\\\\"\n', self.round_trip())

    def test_a_new_profile_meets_the_rest_as_a_dynamic_object_does(self) -> None:
        self.put(SECTION)
        after = self.assert_exports_rightly("layer a, b; layer coin sensor; ignore a with a, coin")
        for name in Config("").profiles:
            self.assertEqual(after.outcome("a", name), after.outcome("BlockAllDynamic", name))
            self.assertEqual(after.outcome("coin", name), after.outcome("OverlapAllDynamic", name))

    def test_each_new_profile_is_told_its_object_type(self) -> None:
        self.put(NO_PROFILES)
        stderr = self.export(loners(8), "--strict").stderr
        types = re.findall(r'Name="(n\d)".*ObjectTypeName="(\w+)"', self.get())
        self.assertEqual(len(types), 8)
        for name, type_name in types:
            age = "existing" if type_name in TYPES else "new"
            self.assertIn(f"'{name}' takes the {age} object type '{type_name}'", stderr)
        self.assertEqual(self.export(loners(8)).stderr, "")

    def test_random_changes_to_random_projects(self) -> None:
        for seed in range(50):
            chance = random.Random(seed)
            self.put(random_project(chance))
            names = list(Config(self.get()).profiles)
            if seed % 2:
                rules = self.layerc("import", "unreal", "game").stdout
            else:
                names = chance.sample(names, 4)
                rules = f"layer {', '.join(names)}\nquery Camera = {names[0]}\n"
            rules += "layer New1; layer New2 sensor; query Fresh = New1, " + names[1] + "\n"
            for _ in range(chance.randrange(5)):
                a, b = chance.choices(names + ["New1", "New2"] * 2, k=2)
                rules += f"{chance.choice(['ignore', 'allow'])} {a} with {b}\n"
            with self.subTest(seed=seed):
                self.assert_exports_rightly(rules)


def partitions(items: List[int]) -> Iterator[List[List[int]]]:
    if not items:
        yield []
        return
    for rest in partitions(items[1:]):
        yield [items[:1]] + rest
        for i, group in enumerate(rest):
            yield rest[:i] + [group + items[:1]] + rest[i + 1:]


def fewest_types(meets: Dict[Tuple[int, int], bool], count: int) -> int:
    """Two types can hold their pairs if those that meet are all of some with all of some."""
    def holds(left: List[int], right: List[int]) -> bool:
        rows = {tuple(meets[a, b] for b in right) for a in left}
        return len([row for row in rows if any(row)]) <= 1

    return min(len(groups) for groups in partitions(list(range(count)))
               if all(holds(left, right) for left in groups for right in groups))


class ObjectTypes(ProjectTest):
    def test_as_few_are_added_as_can_be(self) -> None:
        """Five layers that meet only themselves use up five of the six built-in types."""
        for seed in range(12):
            chance = random.Random(seed)
            meets = {}
            for a, b in itertools.combinations_with_replacement(range(7), 2):
                meets[a, b] = meets[b, a] = a == b or chance.random() < 0.6
            rules = "layer " + ", ".join(f"m{a}" for a in range(7)) + "\n" + loners(5) + "".join(
                f"allow m{a} with m{b}\n" for (a, b), holds in meets.items() if holds and a <= b)
            self.put(NO_PROFILES)
            self.export(rules)
            self.assertEqual(added_channels(Config(""), Config(self.get())),
                             fewest_types(meets, 7) + 5 - len(TYPES), seed)

    def test_many_layers_that_behave_alike_need_none(self) -> None:
        self.put(SECTION)
        after = self.assert_exports_rightly("layer " + ", ".join(f"n{i}" for i in range(60)))
        self.assertEqual(added_channels(Config(""), after), 0)

    def test_a_profile_leaves_its_type_only_if_it_must(self) -> None:
        self.put(SECTION)
        rules = self.round_trip()
        self.export(rules + "ignore Vehicle with Destructible", "--strict")
        rules += "ignore PhysicsActor with InvisibleWall; ignore Ragdoll with BlockAll"
        self.assertIn("leaves the object type", self.export(rules, "--strict", status=1).stderr)
        before = Config(self.get())
        after = self.assert_exports_rightly(rules)
        moved = [name for name, profile in before.profiles.items()
                 if after.profiles[name].type != profile.type]
        self.assertEqual((len(moved), added_channels(before, after)), (1, 1))

    def test_gaps_between_slots_are_filled_last(self) -> None:
        self.put(SECTION + channel_line(17, "Old"))
        after = self.assert_exports_rightly("layer a; query first = a; query second = a")
        self.assertEqual([after.channels[name].slot for name in ("first", "second")], [18, 16])

    def test_errors_write_nothing(self) -> None:
        self.put(NO_PROFILES)
        before = self.state()
        queries = "".join(f"; query q{i} = a" for i in range(19))
        for rules, message in [
                (loners(25), "more object types than Unreal has: 18 of its 18"),
                ("layer a" + queries, "'q18' needs a trace channel, and all 18"),
                ("layer a; query Vehicle = a", "no trace channel can have it"),
                ("layer custom", "keeps the name 'custom' for itself"),
                ('layer a, b "A"', "two layers would be the profile 'A'")]:
            self.assertIn(message, self.export(rules, status=1).stderr)
            self.assertEqual(self.state(), before)
        self.export(loners(24))


class Check(ProjectTest):
    def test_lists_each_difference_once(self) -> None:
        self.put(SECTION)
        before = self.state()
        result = self.export("layer Pawn, Vehicle, Ghost; ignore Pawn with Vehicle\n"
                             "query Camera = Pawn; query Aim = Pawn", "--check", status=1)
        self.assertEqual(result.stdout.splitlines(), [
            'trace channel "Aim": not in Unreal; it would take slot 1',
            'profile "Ghost": not in Unreal; it would have the object type WorldDynamic',
            "Pawn with Vehicle: Block in Unreal, Ignore in the rules",
            "query Camera: finds Vehicle in Unreal, but not in the rules"])
        self.assertEqual(self.state(), before)

    def test_rules_that_unreal_cannot_hold_are_named(self) -> None:
        self.put(SECTION)
        lost = ["ignore a with a if same team", "ignore a with b if calm", "ignore b -> c",
                "allow c with c if same owner"]
        rules = "team red; option calm; layer a, b, c\n" + "\n".join(lost)
        stderr = self.export(rules, "--strict", status=1).stderr
        for rule in lost:
            self.assertIn(f"cannot hold all of '{rule}'", stderr)
        self.assert_exports_rightly(rules)

    def test_what_was_added_in_unreal_fails_with_strict(self) -> None:
        for line in (profile_line("a"), channel_line(1, "a", is_trace=True)):
            self.put(SECTION + line)
            self.export("layer Pawn", "--check")
            self.assertIn("'a' is not in the rules",
                          self.export("layer Pawn", "--check", "--strict", status=1).stderr)


if __name__ == "__main__":
    harness.main()
