"""Rename changes every use and nothing else, or it refuses."""

import json
import os
import re
from random import Random

from commands.fmt.scribbles import random_files
from commands.lsp import client as lsp
from support import harness

GAME = "game.layers"


class Rename(lsp.TestCase):
    def renamed(self, client: lsp.Client, name: str, at: str = "", **more: object
                ) -> dict[str, str]:
        changes = client.ask("rename", GAME, at, newName=name, **more)["changes"]
        return {file: lsp.edited(client.text(file), edits)
                for uri, edits in changes.items() for file in [client.name_of(uri)]}

    def test_it_reaches_every_includer_and_spares_namesakes(self) -> None:
        self.write("parts/common.layers", 'layer wall "wall" # wall\n')
        self.write("two.layers", 'include "parts/common.layers"\nignore WALL with *\n')
        client = self.editor('include "parts/common.layers"\ngroup wall\nshape s : wall in wall\n')
        self.assertEqual(self.renamed(client, "rock", ": |wall"), {
            "parts/common.layers": 'layer rock "wall" # wall\n',
            "two.layers": 'include "parts/common.layers"\nignore rock with *\n',
            GAME: 'include "parts/common.layers"\ngroup wall\nshape s : rock in wall\n'})

    def test_a_step_of_a_path(self) -> None:
        text = ("layer a\nbody {0} {{ group g; shape s : a in {0}.g }}\n"
                "expect collide {0}.s with s apart\n")
        self.assertEqual(self.renamed(self.editor(text.format("car")), "van", "|car.s"),
                         {GAME: text.format("van")})

    def test_teams_with_a_count_are_renamed_together(self) -> None:
        text = "layer a\nteam {0}[12]\nshape s : a in {0}_11\ngroup g in {0}_0\n"
        client = self.editor(text.format("race"))
        stem = client.ask("prepareRename", GAME, "ra|ce_11")
        self.assertEqual(lsp.text_in(client.text(GAME), stem), "race")
        self.assertEqual(self.renamed(client, "heat", "ra|ce_11"), {GAME: text.format("heat")})
        with self.assertRaisesRegex(lsp.Refusal, "renamed together"):
            client.ask("prepareRename", GAME, "race_1|1")

    def test_what_is_not_safe_is_refused(self) -> None:
        for text, name, reason in (
                ("layer |a", "1st", "does not begin with a digit"),
                ("layer |a", "a b", "a name has only"),
                ("lay|er a", "b", "no declared name"),
                ("layer |a; set b = a", "B", "declared twice"),
                ("layer a; team |t[2]; group u_1", "u", "declared twice"),
                ("layer a; option |o", "same", "cannot be called 'same'"),
                ("layer |a\nignore a with", "b", "syntax error"),
                ('layer |a\ninclude "missing.layers"', "b", "cannot be read"),
                ("layer a; group g; body b { group |h; shape s : a in g }", "g",
                 "change what 'g' means at game.layers:1"),
                ("layer |a; shape s : a\nexpect collide s with s", "s",
                 "change what 's' means at game.layers:2"),
                ("layer |a, b; ignore b with ghost", "ghost", "change what 'ghost' means"),
                ("layer a; body b { shape s : a }; body c { shape |t : a }\n"
                 "expect collide s with t", "s", "ambiguous"),
                ("layer a; body b { shape s : a }; shape |t : a", "b_s", "B_S")):
            with self.subTest(text), self.assertRaisesRegex(lsp.Refusal, reason):
                self.renamed(self.editor(text.replace("|", "")), name,
                             position=lsp.position(text, text.index("|")))

    def test_it_refuses_to_break_another_file_that_shares_a_use(self) -> None:
        self.write("shared.layers", "ignore hero with hero\n")
        self.write("two.layers", 'layer hero\ninclude "shared.layers"\n')
        client = self.editor('layer hero\ninclude "shared.layers"\n')
        with self.assertRaisesRegex(lsp.Refusal, "would break two.layers: unknown layer"):
            self.renamed(client, "champion", "|hero")

    def test_in_random_files_only_the_name_changes(self) -> None:
        """A fresh name is always safe, and the JSON is the same but for it."""
        for seed in range(int(os.environ.get("LAYERC_SEEDS", 12))):
            self.folder = self.folder.parent / str(seed)
            files = random_files(seed)
            for name, text in files.items():
                self.write(name, text)
            client = self.editor(files[GAME])
            symbols = client.ask("documentSymbol", GAME)
            for symbol in symbols:
                symbols += symbol["children"]
            before = self.compiled()
            for symbol in Random(seed).sample(symbols, min(len(symbols), 5)):
                changed = self.renamed(client, "zq9", position=symbol["selectionRange"]["start"])
                for name, text in changed.items():
                    self.write(name, text)
                after = self.compiled()
                self.assertIn("zq9", "".join(changed.values()))
                self.assertEqual(after.replace("zq9", symbol["name"]), before, seed)
                for name in changed:
                    self.write(name, files[name])

    def compiled(self) -> str:
        text = json.dumps(json.loads(self.layerc("json", GAME).stdout))
        return re.sub(r'"fingerprint": "\w+"', "", text)


if __name__ == "__main__":
    harness.main()
