"""The grammar, run by VS Code's own tokenizer, takes words as the compiler does."""

import json
import re
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent
EXTENSION = harness.ROOT / "grammar" / "vscode"
CONTRIBUTES = json.loads((EXTENSION / "package.json").read_text())["contributes"]

# In the texts below, k«…» says that … has the scope under k. Nothing else but punctuation has one.
SCOPES = {"t": "storage.type", "m": "storage.modifier", "k": "keyword.control",
          "o": "keyword.operator", "c": "constant.language", "d": "entity.name.type",
          "u": "variable.other", "s": "string.quoted", "n": "constant.numeric", "r": "comment.line",
          "R": "comment.line.documentation", "e": "constant.character.escape", "x": "invalid",
          "p": "source"}
KEYWORDS = """layer set query group shape body compound ignore allow collide sense flow no matrix
    expect include sensor fluid bits in with except apart Y N team option event reserved as within
    if on owner same other not and""".split()
NAMES = "wall gem solid crew drones own tip arm crane blue zones fog hit parts".split()
# These would make a condition read two ways.
NOT_FOR_OPTIONS = ["same", "other", "not", "and"]
EVERYTHING = """\
R«## Never moves: layer a»
t«layer» d«wall» s«"地面 # 1"» o«=» n«0x3» m«bits» n«0b100», r«// and»

    d«gem» o«=» n«7», d«spare»
t«LAYER»\u3000d«sea» m«fluid» m«Sensor» r«# layer»
t«set» d«solid» o«=» u«wall», u«gem» k«except» u«gem»
t«query» d«sight» o«=» c«*» k«except» u«solid»
k«ignore» u«wall» k«with» u«gem», u«wall»
k«allow»c«*»k«with»c«*»
k«no collide» u«gem»,
    r«# ignore»
    u«solid», c«*» k«except» u«wall» k«with» u«solid»
k«sense» u«wall» k«with» u«sea»; k«flow» u«gem» k«with» u«sea»; k«collide» u«gem» k«with» u«gem»
k«matrix»
{   r«# columns»
            u«wall» u«gem»
    u«wall» c«Y»    k«n»   r«# Y»
    u«gem»  .       c«y»
}
k«matrix» { u«gem»; u«gem» c«Y» }
t«group» d«crew» m«ignore» { t«group» d«drones» }
t«group» d«both» k«in» u«crew», u«drones» m«ignore»
t«compound» d«crane» s«"Crane"» k«in» u«crew»
{
    t«group» d«own» m«ignore»
    t«body» d«arm» k«in» u«own» { t«shape» d«tip» : u«wall» m«sensor» k«in» u«drones» m«fluid» }
    t«body» d«base» { t«shape» d«plate»:u«gem» }
    k«ignore» u«arm» k«with» u«base»
}
k«expect» k«collide» u«wall» k«with» u«wall»
k«expect» k«sense» u«tip» k«with» u«crane.arm.tip», u«tip» k«apart»
k«include» s«"part.layers"» k«as» d«parts»
m«reserved» t«layer» n«20», r«# team»
    n«0x15»
t«team» d«red» s«"Red"» o«=» n«9», d«blue», d«bots»[n«4»]
t«team» d«gold» m«ignore» k«in» u«crew» , u«drones» o«=» n«30» { t«group» d«guards» o«=» n«31» }
t«option» d«fog» s«"Fog"» m«on»; t«option» d«rain»
t«set» d«zones», d«traps»
t«layer» d«pit» k«in» u«traps»,
    u«zones» m«sensor»
t«shape» d«flag» o«=» n«40» : u«wall» k«in» u«blue»
k«ignore» u«zones» k«within» u«parts», u«solid» k«except» u«gem» o«->» u«gem» k«if» u«fog»
k«allow» u«pit»o«->»c«*» k«if» c«same team» k«and» k«not» u«fog» k«and» u«rain»
k«sense» u«pit» k«with» u«gem» k«IF» k«not» u«rain» k«and» u«fog» k«and» c«same owner»
t«event» d«hit» s«"Hit"» o«=» u«wall», u«gem» k«with» c«*» k«within» u«zones»
k«expect» k«sense» u«tip» o«->» u«tip» k«apart» k«if» c«other team» k«and» u«fog»
"""


def read_marks(marked: str) -> tuple[str, list[str]]:
    """The plain text, and the scope that each of its characters should begin with."""
    text, scopes = "", []
    for mark, inside, other in re.findall(r"(\w)«([^»]*)»|(.)", marked, re.DOTALL):
        text += inside or other
        scopes += [SCOPES[mark]] * len(inside) if mark else ["punctuation"]
    return text, scopes


class Highlighting(harness.TestCase):
    def setUp(self) -> None:
        super().setUp()
        self.packages = harness.npm_packages(HERE)

    def check(self, *marked: str) -> None:
        cases = [read_marks(text) for text in marked]
        result = harness.run("node", HERE / "tokenize.js",
                             EXTENSION / CONTRIBUTES["grammars"][0]["path"], cwd=self.packages,
                             input=json.dumps([text for text, _ in cases]))
        for (text, expected), scopes in zip(cases, json.loads(result.stdout)):
            for i, character in enumerate(text):
                if not character.isspace() and not scopes[i].startswith(expected[i]):
                    self.fail(f"{scopes[i]}, not {expected[i]}, at the end of:\n{text[:i + 1]}")

    def check_valid(self, *marked: str) -> None:
        self.write("part.layers", "layer included")
        for text in marked:
            self.layerc("check", self.write("game.layers", read_marks(text)[0]))
        self.check(*marked)

    def test_every_statement(self) -> None:
        self.check_valid(EVERYTHING)

    def test_every_keyword_can_be_any_name(self) -> None:
        self.check_valid(*(re.sub(rf"\b{name}\b", keyword, EVERYTHING)
                           for name in NAMES for keyword in KEYWORDS
                           if name != "fog" or keyword not in NOT_FOR_OPTIONS))

    def test_a_name_may_begin_with_a_keyword(self) -> None:
        self.check_valid(*(EVERYTHING.replace(name, f"{keyword}_2")
                           for name in ("wall", "fog") for keyword in KEYWORDS))

    def test_strings(self) -> None:
        self.check(r'k«include» s«"a//b;{»e«\"\\»x«\n»s«"»; t«layer» d«a» r«# "b»')

    def test_unfinished_lines_do_not_colour_the_next(self) -> None:
        lines = ['t«layer» d«a» s«"open»', "t«layer»", "k«ignore» u«a» k«with»", "k«expect»",
                 "t«shape» d«a» :", "t«group» d«a» k«in»", "t«set» d«a» o«=» u«b», ;",
                 "k«matrix» { }", "p«layers» p«a»", "t«team» d«a»[", "m«reserved»",
                 "k«ignore» u«a» o«->»", "k«ignore» u«a» o«->» u«b» k«if» k«not»",
                 "t«event» d«a» o«=»", 'k«include» s«"a"» k«as»']
        self.check(*(f"{line}\nt«layer» d«b» m«sensor»" for line in lines))

    def test_the_package_fits_together(self) -> None:
        (language,), (entry,) = CONTRIBUTES["languages"], CONTRIBUTES["grammars"]
        grammar = json.loads((EXTENSION / entry["path"]).read_text())
        settings = json.loads((EXTENSION / language["configuration"]).read_text())
        self.assertEqual(entry["scopeName"], grammar["scopeName"])
        self.assertEqual(entry["language"], language["id"])
        self.assertEqual(language["extensions"], [".layers"])
        self.check(f"r«{settings['comments']['lineComment']} layer»")


if __name__ == "__main__":
    harness.main()
