"""Awkward names and documentation, and the largest tables, in each language's own tools."""

from xml.etree import ElementTree

from runtime.languages.vectors import ALL_LANGUAGES, LUAS, MCS, RUSTC, VectorTestCase
from support.harness import main, require, run

AWKWARD = '''
## */ ]] --[[ </summary> & <b> @deprecated ${game} \\
## ```
## panic!()
## ```
##
##     panic!()
## \u2028 \u202e \x85 oops(
layer end "*/ <\u2028> label" = 3
layer __proto__ = 0
layer class = 1
layer _ = 2
layer self = 4
layer red_shot = 5
layer Layer = 6
## about the body
body type { shape fn = 2 : end }
team nil
option while; option None on
event match = end with class
'''
VALUES = "3 0 1 2 4 5 6 2 1 1 2 1 end"


class Names(VectorTestCase):
    def build(self, rules: str) -> None:
        self.layerc("build", self.write("a\u2028*.layers", rules), "-o", ".", "--prefix=game",
                    *ALL_LANGUAGES[1:])

    def check_js(self, values: str, wanted: str) -> None:
        self.write("main.mjs", f'import * as g from "./game.mjs";\n'
                               f'console.log([{values}].join(" "));')
        self.assertEqual(self.here("node", "main.mjs"), [wanted])

    def check_lua(self, values: str, wanted: str) -> None:
        self.write("main.lua", f'local g = require("game")\nprint(table.concat({{{values}}}, " "))')
        for lua in LUAS:
            self.assertEqual(self.here(lua, "main.lua"), [wanted])

    def check_csharp(self, values: str, wanted: str) -> None:
        """The program has a class of its own with the file's name."""
        self.write("Main.cs", "using Layerc.Game;\nclass Game { static void Main() => "
                              f'System.Console.WriteLine(string.Join(" ", {values})); }}')
        self.here(*MCS, "-doc:docs.xml", "Main.cs", "Game.cs")
        self.assertEqual(self.here("mono", "Main.exe"), [wanted])

    def check_rust(self, values: list[str], wanted: str) -> None:
        pattern = " ".join(["{}"] * len(values))
        self.write("main.rs", 'include!("game.rs");\n'
                              f'fn main() {{ println!("{pattern}", {", ".join(values)}); }}')
        self.here(*RUSTC, "main.rs")
        self.assertEqual(self.here(self.folder / "main"), [wanted])

    def test_javascript(self) -> None:
        self.build(AWKWARD)
        self.check_js("g.Layer.end, g.Layer.__proto__, g.Layer.class, g.Layer._, g.Layer.self, "
                      "g.Layer.red_shot, g.Layer.Layer, g.Shape.type_fn, g.Group.nil, "
                      "g.findOption('WHILE'), g.Options.None, g.LayerEvent.match, g.layerName(3)",
                      VALUES)
        types = (self.folder / "game.d.mts").read_text(encoding="utf-8")
        self.assertIn("/** type: about the body */\n    readonly type_fn: 2;", types)
        self.assertNotIn(" @deprecated", types)

    def test_lua(self) -> None:
        self.build(AWKWARD)
        self.check_lua("g.Layer['end'], g.Layer.__proto__, g.Layer.class, g.Layer._, g.Layer.self, "
                       "g.Layer.red_shot, g.Layer.Layer, g.Shape.type_fn, g.Group['nil'], "
                       "g.find_option('WHILE'), g.Options.None, g.LayerEvent.match, "
                       "g.layer_name(3)", VALUES)

    def test_csharp(self) -> None:
        self.build(AWKWARD)
        constants = ("Layer.End Layer.Proto Layer.Class Layer._ Layer.Self Layer.RedShot "
                     "Layer.Layer Shape.TypeFn Group.Nil Options.While Options.None "
                     "LayerEvent.Match").split()
        self.check_csharp("".join(f"(int){name}, " for name in constants) +
                          "Rules.NameOf(Layer.End)", VALUES)
        summary = ElementTree.parse(self.folder / "docs.xml").findtext(
            ".//member[@name='F:Layerc.Game.Layer.End']/summary", "")
        self.assertIn("</summary> & <b> @deprecated ${game}", summary)

    def test_rust(self) -> None:
        self.build(AWKWARD)
        constants = ("Layer::END Layer::__PROTO__ Layer::CLASS Layer::__ Layer::SELF "
                     "Layer::RED_SHOT Layer::LAYER Shape::TYPE_FN Group::NIL Options::WHILE "
                     "Options::NONE LayerEvent::MATCH").split()
        self.check_rust([*(f"{name}.0" for name in constants), "Layer::END.name()"], VALUES)
        self.write("lib.rs", "#![no_std]\n#![forbid(unsafe_code)]\npub mod game;\n"
                             "pub const AT_COMPILE_TIME: game::Outcome = "
                             "game::shape_pair(game::Shape::TYPE_FN, 1, game::Shape(2), 2);")
        self.here(*RUSTC, "--crate-type=lib", "--emit=metadata", "lib.rs")
        require("rustdoc")
        self.assertIn("running 0 tests", run("rustdoc", "--test", "--edition=2021", "lib.rs",
                                             cwd=self.folder).stdout)

    def test_a_million_cells_and_many_shapes(self) -> None:
        self.build("".join(f"layer l{n}\n" for n in range(1000)) + "ignore l999 with l998\n" +
                   "".join(f"shape s{n} : l{n % 1000}\n" for n in range(17000)))
        wanted = "0 1 0 s16999"
        self.check_js("g.layerPair(999, 998), g.layerPair(999, 999), "
                      "g.shapePair(g.Shape.s16999, 0, 999, 0), g.shapeName(17000)", wanted)
        self.check_lua("g.layer_pair(999, 998), g.layer_pair(999, 999), "
                       "g.shape_pair(g.Shape.s16999, 0, 999, 0), g.shape_name(17000)", wanted)
        self.check_csharp("(int)Rules.LayerPair(Layer.L999, Layer.L998), "
                          "(int)Rules.LayerPair(Layer.L999, Layer.L999), "
                          "(int)Rules.ShapePair(Shape.S16999, 0, Shape.S998, 0), "
                          "Rules.NameOf((Shape)17000)", wanted)
        self.check_rust(["layer_pair(Layer::L999, Layer::L998) as u8",
                         "layer_pair(Layer::L999, Layer::L999) as u8",
                         "shape_pair(Shape::S16999, 0, Shape::S998, 0) as u8",
                         "Shape(17000).name()"], wanted)


if __name__ == "__main__":
    main()
