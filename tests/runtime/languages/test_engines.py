"""Runs Rapier, matter-js, planck and LOVE, and holds what they do to the C lookups."""

import shutil
from random import Random

from runtime.languages.vectors import (EXTRAS, HERE, Question, Thing, VectorTestCase, as_text,
                                       forty_layers)
from support.harness import main, npm_packages

ENGINES = "rapier2d", "matter", "planck", "love"
TRAPDOOR = (HERE / "trapdoor.layers").read_text(encoding="utf-8")
CHANGES = "layer", "fluid", "team", "owner", "option", "flag"
SIGHT = 10  # the query of forty_layers


class Engines(VectorTestCase):
    def build(self, rules: str) -> None:
        self.write("game.layers", rules)
        self.layerc("build", "game.layers", "-o", ".", "--lang=c", "--lang=js", "--engine=rapier",
                    "--engine=matter", "--engine=planck")
        self.layerc("build", "game.layers", "-o", "rules", "--lang=lua", "--engine=love")
        shutil.copytree(HERE / "engines", self.folder, dirs_exist_ok=True)
        (self.folder / "node_modules").symlink_to(npm_packages(HERE) / "node_modules")

    def play(self, engine: str, scene: str, given: str = "") -> list[str]:
        command = ["love", "."] if engine == "love" else ["node", "scenes.mjs", engine]
        return self.here(*command, scene, given=given)

    def compare(self, scene: str, questions: list[Question], *outcomes: int) -> None:
        """A pair is reported unless its outcome is none, and pushed only if it is a collision."""
        answers = [[int(word) for word in line.split()[:10]]
                   for line in self.c_answers(questions)[1:]]
        self.assertEqual({answer[0] for answer in answers}, set(outcomes))
        wanted = [(outcome != 0, outcome == 1, *(rest[5], response == 1) * (scene == "adapter"))
                  for outcome, response, *rest in answers]
        for engine in ENGINES:
            with self.subTest(engine):
                got = self.play(engine, scene, as_text(questions))
                self.assertEqual(len(got), len(questions))
                for question, line, right in zip(questions, got, wanted):
                    self.assertEqual(tuple(map(int, line.split())), right, question)

    def every_pair(self) -> list[Question]:
        """Of the forty layers; and of the teams, on layers that tell them apart."""
        random = Random(1)
        things = [[Thing(layer=layer, group=random.randrange(4)) for layer in (a, b)]
                  for a in range(40) for b in range(a + 1)]
        things += [[Thing(layer=1, group=a), Thing(layer=2, group=b)]
                   for a in range(4) for b in range(4)]
        return [Question(a, b, 0, 0, SIGHT) for a, b in things]

    def text_of(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def test_filters_alone(self) -> None:
        self.build(forty_layers())
        self.assertIn("MASKS_SUFFICE = true", self.text_of("game_rapier.mjs"))
        self.compare("filters", self.every_pair(), 0, 1)

    def test_what_changes_while_filters_suffice(self) -> None:
        # Rapier then calls its hooks only for the colliders that ask.
        self.build(forty_layers())
        questions = self.questions(Random(1), 600)
        self.compare("adapter", [Question(q.a, q.b, 0, 0, SIGHT) for q in questions], 0, 1, 2, 3)

    def test_layers_that_do_not_fit(self) -> None:
        random = Random(1)
        self.build(forty_layers() + "".join(f"layer l{n}\n" for n in range(40, 64)) + "".join(
            f"collide l{a} with l{b}\n" for a in range(64) for b in range(a)
            if random.random() < 0.3))
        self.assertIn("layers that cannot interact", self.text_of("game_rapier.mjs"))
        self.compare("adapter", self.every_pair(), 0, 1)

    def test_what_filters_cannot_say(self) -> None:
        self.build(forty_layers() + EXTRAS + "ignore k0 -> k8\n")
        questions = [Question(q.a, q.b, 5, 1, SIGHT) for q in self.questions(Random(1), 1200)]
        self.compare("adapter", questions, 0, 1, 2, 3)

    def test_a_bad_object_is_refused_and_changes_nothing(self) -> None:
        self.build("layer crate, door\nteam red\n")
        bad = ["'layer' is \"coin\"", "'layer' is 2", "'layer' is 0.5", "'group' is -1",
               "'shape' is 99", "'team' is not a field of an object: put the team in 'group'"]
        for engine in ENGINES:
            with self.subTest(engine):
                if engine == "love":
                    got, nothing, wanted = self.play(engine, "mistakes"), "nil", bad
                else:
                    got, nothing = self.here("node", "mistakes.mjs", engine), "undefined"
                    wanted = ["'layer' is undefined", "'group' is undefined", *bad]
                self.assertEqual([line.split(", not an id from 0 to ")[0] for line in got], [
                    *(message for message in wanted for _ in ("setter", "filter")),
                    f"'layer' is {nothing}", "door", "accepted"])

    def test_a_change_reaches_sleeping_bodies(self) -> None:
        self.build(TRAPDOOR)
        for engine in *ENGINES, "rapier3d":
            with self.subTest(engine):
                self.assertEqual(self.play(engine, "trapdoor"), [
                    "nothing: sleeps, stays", *(f"{change}: sleeps, falls" for change in CHANGES)])

    def test_a_change_starts_a_pair_that_was_refused(self) -> None:
        self.build(TRAPDOOR)
        for engine in ENGINES:
            with self.subTest(engine):
                self.assertEqual(self.play(engine, "reopen"), ["sleeps, touches"] * 2)

    def test_a_character_passes_water_and_its_own_door(self) -> None:
        self.build(TRAPDOOR)
        self.assertEqual(self.play("rapier2d", "character"), ["red: 10", "blue: 5"])

    def test_types(self) -> None:
        self.build(TRAPDOOR + "layer __proto__, new, constructor, readonly\n")
        tsc = "node", "node_modules/typescript/bin/tsc", "--noEmit", "--strict", "--lib", "es2022"
        self.here(*tsc, "--module", "nodenext", "--typeRoots", "none",
                  *self.folder.glob("*.d.mts"))
        # The engines' own declarations are not ours to check.
        self.here(*tsc, "--module", "preserve", "--skipLibCheck", "typed.mts")


if __name__ == "__main__":
    main()
