"""What the language server answers."""

from typing import Any

from commands.lsp import client as lsp
from support import harness

GAME = "game.layers"
RULES = """\
## Stops *everything*. <b>
layer wall "Wall"
layer hero, shot
layer coin sensor in loot
set loot
set solid = * except loot
option friendly_fire
team red, squad[2]
compound robot {
    group own ignore
    body left in own { shape hand : hero }
    body right { shape hand : hero; shape gun : shot in robot.own }
    ignore left with right
}
ignore coin with *
allow coin with hero
ignore shot with hero if same team and not friendly_fire
ignore wall -> shot
event hit = shot with wall
expect ignore left.hand with gun
"""


class Diagnostics(lsp.TestCase):
    def messages(self, client: lsp.Client, name: str) -> list[str]:
        return [item["message"] for item in client.diagnostics(name)]

    def test_they_follow_the_typing_and_their_fixes_are_actions(self) -> None:
        client = self.editor("layer wall, hero\nignore wall with hero\n")
        self.assertEqual(client.diagnostics(GAME), [])
        client.replace(GAME, "with hero", "with hera")
        (error,) = client.diagnostics(GAME)
        self.assertEqual((error["severity"], error["code"]), (1, "unknown-name"))
        self.assertEqual(lsp.text_in(client.text(GAME), error["range"]), "hera")
        for line, titles in (0, []), (1, ["Replace 'hera' with 'hero'"]):
            at = {"line": line, "character": 0}
            actions = client.ask("codeAction", GAME, range={"start": at, "end": at})
            self.assertEqual([action["title"] for action in actions], titles)
        self.assertEqual(
            lsp.edited(client.text(GAME), actions[0]["edit"]["changes"][client.uri(GAME)]),
            "layer wall, hero\nignore wall with hero\n")

    def test_notes_and_advice(self) -> None:
        client = self.editor("layer a, a\nlayer b-c\n")
        hyphen, twice = client.diagnostics(GAME)
        self.assertEqual(hyphen["message"], "a name cannot hold a hyphen\nwrite '_' in its place")
        self.assertEqual(client.places([twice["relatedInformation"][0]["location"]]),
                         ["game.layers:1:a"])

    def test_an_included_file_is_checked_as_part_of_its_includer(self) -> None:
        self.write("levels/one/game.layers", 'layer hero\ninclude "../../parts/a/rules.layers"\n')
        self.write("parts/a/rules.layers", "ignore hero with hero\n")
        client = self.editor()
        client.open("parts/a/rules.layers")
        self.assertEqual(self.messages(client, "parts/a/rules.layers"), [])
        client.open("levels/one/game.layers")
        client.replace("levels/one/game.layers", "hero", "monster")
        self.assertEqual(self.messages(client, "parts/a/rules.layers"),
                         ["unknown layer or set 'hero'"] * 2)
        client.close("levels/one/game.layers")
        self.assertEqual(self.messages(client, "parts/a/rules.layers"), [])

    def test_an_includer_nearby_is_found_without_a_workspace(self) -> None:
        self.write(GAME, 'layer hero\ninclude "parts/rules.layers"\n')
        self.write("parts/rules.layers", "ignore hero with hero\n")
        client = self.editor(has_root=False)
        client.open("parts/rules.layers")
        self.assertEqual(self.messages(client, "parts/rules.layers"), [])

    def test_a_closed_files_errors_come_and_go(self) -> None:
        self.write("common.layers", "layer a, a\n")
        client = self.editor('include "common.layers"\nlayer b\n')
        self.assertEqual(self.messages(client, "common.layers"), ["'a' is declared twice"])
        self.write("common.layers", "layer a\n")
        client.notify("workspace/didChangeWatchedFiles", {"changes": []})
        self.assertEqual(self.messages(client, "common.layers"), [])
        client.replace(GAME, "layer b", "layer a")
        self.assertEqual(len(self.messages(client, GAME)), 1)
        client.open("untitled:1", "layer\n")
        client.close(GAME)
        self.assertEqual(self.messages(client, GAME), [])
        self.assertEqual(len(self.messages(client, "untitled:1")), 1)

    def test_an_includer_that_appears_on_the_disk(self) -> None:
        self.write(GAME, "ignore hero with hero\n")
        client = self.editor(self.folder.joinpath(GAME).read_text())
        self.assertEqual(self.messages(client, GAME)[0][:20], "no layer is declared")
        self.write("all.layers", 'layer hero\ninclude "game.layers"\n')
        client.notify("workspace/didChangeWatchedFiles",
                      {"changes": [{"uri": client.uri("all.layers"), "type": 1}]})
        self.assertEqual(self.messages(client, GAME), [])

    def test_a_cycle_of_includes(self) -> None:
        self.write(GAME, "")
        self.write("other.layers", 'include "game.layers"\n')
        client = self.editor('layer a\ninclude "other.layers"\n')
        self.assertEqual(client.diagnostics("other.layers")[0]["code"], "include-cycle")


class Completion(lsp.TestCase):
    def test_it_offers_what_may_stand_there(self) -> None:
        layers, sets, groups = "wall hero shot coin ", "loot solid ", "red squad_0 squad_1 "
        client = self.editor(RULES)
        for line, wanted in {
                "ignore |": layers + sets + "*", "ignore wall,\n  he|": layers + sets + "*",
                "ignore wall |": "within except -> with",
                "ignore wall with hero except shot |": "if",
                "event e = wall |": "within except with",
                "ignore * with * if |": "same_team other_team same_owner not friendly_fire",
                "ignore * with * if same team and not |": "friendly_fire",
                "ignore * with * if same |": "team owner",
                "no |": "collide flow sense", "expect |": "ignore collide flow sense",
                "expect ignore |": layers + sets + "* left.hand right.hand gun",
                "expect ignore right.|": "right.hand right.gun",
                "layer |": "", "layer new |": "sensor fluid bits in", "layer new in |": sets,
                "shape s : |": layers, "shape s : hero in |": groups,
                "body b { group local; shape s : hero in | }": groups + "local",
                "compound c { body x {}; body y {}; ignore | }": "* x y",
                "body b {\n|\n}": "group shape", "group g { | }": "group team",
                "matrix {\nwall |\n}": layers, "matrix {\nwall\nwall |\n}": "Y N",
                "reserved |": "layer group shape",
                "# ignore |": "", 'layer new "a |"': "", "oops |": ""}.items():
            with self.subTest(line):
                client.splice(GAME, len(RULES), len(client.text(GAME)), line.replace("|", ""))
                at = lsp.position(client.text(GAME), len(RULES) + line.index("|"))
                items = client.ask("completion", GAME, position=at)
                self.assertCountEqual([item["label"].replace(" ", "_") for item in items],
                                      wanted.split())

    def test_statements_documentation_and_paths(self) -> None:
        client = self.editor(RULES + "expect ignore left.h")
        items = client.ask("completion", GAME, "|allow coin")
        self.assertLess({"layer", "matrix", "include"}, {item["label"] for item in items})
        wall = next(item for item in client.ask("completion", GAME, "allow |coin")
                    if item["label"] == "wall")
        self.assertEqual(wall["documentation"], "Stops *everything*. <b>")
        text = client.text(GAME)
        (item,) = client.ask("completion", GAME, position=lsp.position(text, len(text)))
        self.assertEqual(lsp.edited(text, [item["textEdit"]]), RULES + "expect ignore left.hand")


class Navigation(lsp.TestCase):
    def test_definition(self) -> None:
        self.write("parts/more.layers", "\nlayer ghost\n")
        client = self.editor(RULES + 'include "parts/more.layers"\nshape s : ghost in squad_1\n'
                             "ignore hero with")
        for at, wanted in {
                "except lo|ot": "5:loot", "in loot|": "5:loot", "gun : |shot": "3:shot",
                "not |friendly": "7:friendly_fire", "robot.|own": "10:own", "|robot.own": "9:robot",
                "with |right": "12:right", "|left.hand": "11:left", "left.|hand": "11:hand",
                "squad_|1": "8:squad", "= |shot with": "3:shot", "ignore |hero with": "3:hero",
                ": |ghost": "2:ghost", '"parts/|more': "1:"}.items():
            with self.subTest(at):
                (place,) = client.places([client.ask("definition", GAME, at)])
                name = "parts/more.layers" if "ghost" in at or "more" in at else GAME
                self.assertEqual(place, f"{name}:{wanted}")
        self.assertIsNone(client.ask("definition", GAME, "al|low"))

    def test_references_reach_every_file_that_includes_the_declaration(self) -> None:
        self.write("common.layers", "layer wall\nteam t[2]\n")
        self.write("two.layers", 'include "common.layers"\nmatrix { WALL; wall N }\n')
        self.write("apart.layers", "layer wall\n")
        client = self.editor('include "common.layers"\nshape wall : wall in t_0\n'
                             "group g in t_1\n")

        def references(at: str, declared: bool) -> list[str]:
            return client.places(client.ask("references", GAME, at,
                                            context={"includeDeclaration": declared}))
        self.assertEqual(references(": |wall", True), [
            "common.layers:1:wall", "game.layers:2:wall", "two.layers:2:WALL", "two.layers:2:wall"])
        self.assertEqual(references("|t_1", False), ["game.layers:3:t_1"])
        self.assertEqual([item["range"]["start"] for item in
                          client.ask("documentHighlight", GAME, ": |wall")],
                         [{"line": 1, "character": 13}])

    def test_outline(self) -> None:
        def names(symbols: Any) -> str:
            return " ".join(item["name"] + (f"({names(item['children'])})" if item["children"]
                                            else "") for item in symbols)
        text = RULES + "team a { group x }, b { group y }\nbody half {\nshape s : hero\nshape"
        symbols = self.editor(text).ask("documentSymbol", GAME)
        self.assertEqual(names(symbols), "wall hero shot coin loot solid friendly_fire red squad "
                         "robot(own left(hand) right(hand gun)) hit a(x) b(y) half(s)")
        left = symbols[9]["children"][1]
        self.assertEqual((left["detail"], lsp.text_in(text, left["range"])),
                         ("body", "body left in own { shape hand : hero }"))
        client = self.editor(text, capabilities={})
        flat = [item["location"] for item in client.ask("documentSymbol", GAME)]
        self.assertEqual(client.places(flat)[10], "game.layers:10:group own ignore")


class Hover(lsp.TestCase):
    def hover(self, client: lsp.Client, at: str) -> str:
        return str(client.ask("hover", GAME, at)["contents"]["value"])

    def test_names(self) -> None:
        client = self.editor(RULES)
        for at, wanted in {
                "|wall ->": 'layer `wall` "Wall", number 0\n\nStops \\*everything\\*. \\<b\\>\n\n'
                            "- collides with `wall`, `hero`, `shot`\n"
                            "- does not itself respond to `shot`",
                "|hero, shot": "layer `hero`, number 1\n\n- collides with `wall`, `hero`, `shot`\n"
                               "- senses `coin`\n- depends on teams, owners or options with `shot`",
                "|solid": "set `solid`\n\n3 layers: `wall`, `hero`, `shot`",
                "with |gun": "shape `robot.right.gun`, number 3, on `shot`, in `robot.own`",
                "in |own": "group `robot.own`, number 4, ignore",
                "not |friendly": "option `friendly_fire`, off by default"}.items():
            self.assertEqual(self.hover(client, at), wanted)
        self.assertIsNone(client.ask("hover", GAME, "|compound"))
        self.assertIn("Stops *everything*. <b>",
                      self.hover(self.editor(RULES, capabilities={}), "|wall ->"))

    def test_the_pairs_that_a_rule_still_decides(self) -> None:
        client = self.editor(RULES)
        self.assertEqual(self.hover(client, "|ignore coin"),
                         "This rule decides 3 pairs:\n\n- `coin` with `wall`, `shot`, `coin`")
        self.assertEqual(self.hover(client, "wall |->"),
                         "This rule decides 1 pair:\n\n- `wall` -> `shot`")
        client = self.editor("layer a, b, c\noption o on\nignore a, b with a, b\n"
                             "allow a with a if o\nmatrix { b c; b Y N }\nallow b with c\n")
        self.assertEqual(self.hover(client, "|ignore"),
                         "This rule decides 1 pair:\n\n- `a` with `b`\n\n"
                         "With other teams or options it also decides 1:\n\n- `a` with `a`")
        self.assertEqual(self.hover(client, "|matrix"),
                         "This matrix decides 1 pair:\n\n- `b` with `b`")

    def test_a_layer_is_still_described_while_a_line_is_half_typed(self) -> None:
        client = self.editor(RULES)
        client.diagnostics(GAME)
        for typed in "ignore", " coin", " with":
            client.splice(GAME, len(client.text(GAME)), len(client.text(GAME)), typed)
            self.assertIn("Before the current errors:\n\n- senses `hero`",
                          self.hover(client, "allow |coin"))


class WholeFile(lsp.TestCase):
    def test_formatting(self) -> None:
        client = self.editor("layer a\r\nlayer  b,c # é\r\nlayer d\r\n")
        (edit,) = client.ask("formatting", GAME)
        self.assertEqual(edit["newText"], "layer b, c  # é\r\n")
        self.assertEqual(lsp.edited(client.text(GAME), [edit]),
                         "layer a\r\nlayer b, c  # é\r\nlayer d\r\n")
        client.replace(GAME, "layer d", "layer")
        self.assertIsNone(client.ask("formatting", GAME))

    def test_the_report_is_that_of_the_command(self) -> None:
        client = self.editor(RULES)
        page = client.ask("layerc/report", GAME)
        self.write(GAME, RULES)
        self.layerc("report", GAME, "-o", "page.html")
        self.assertEqual(page, (self.folder / "page.html").read_text(encoding="utf-8"))
        client.replace(GAME, "allow coin", "allow oops")
        with self.assertRaisesRegex(lsp.Refusal, "unknown layer or set 'oops'"):
            client.ask("layerc/report", GAME)


if __name__ == "__main__":
    harness.main()
