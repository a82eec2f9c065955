"""Compiles the script with Mono, against a stand-in for Unity's LayerMask, and runs it."""

from typing import Dict

from settings import ProjectTest
from support import harness

STUB = """namespace UnityEngine {
    public struct LayerMask {
        public int value;
        public static implicit operator LayerMask(int bits) {
            return new LayerMask { value = bits };
        }
        public static implicit operator int(LayerMask mask) { return mask.value; }
    }
}
"""


class CSharp(ProjectTest):
    def assert_values(self, rules: str, script: str, values: Dict[str, int]) -> None:
        harness.require("mcs", "mono")
        self.project({})
        self.export(rules, "--script", script)
        prints = "".join(f"System.Console.WriteLine((int){name});" for name in values)
        self.write("Main.cs", f"{STUB} class Program {{ static void Main() {{ {prints} }} }}")
        harness.run("mcs", "-warn:4", "-warnaserror", "-doc:doc.xml", "-nowarn:1591",
                    "-out:main.exe", "Main.cs", script, cwd=self.folder)
        output = harness.run("mono", "main.exe", cwd=self.folder).stdout
        self.assertEqual(dict(zip(values, map(int, output.split()))), values)

    def test_awkward_names_and_bit_31(self) -> None:
        rules = """
            ## Ends </summary> & more,\u2028 class Oops {
            ## on two lines \\
            layer Player = 8
            layer class "a < b 玩家" = 9, default = 0, int = 10, __arglist = 11, await = 12
            layer ToString = 13, Equals = 14, Finalize = 15, GetType = 16, MemberwiseClone = 17
            layer Layers = 18, Layers_ = 19, LayerMask = 20, UnityEngine = 21, global = 22
            layer GetHashCode = 23, ReferenceEquals = 24, top = 31
            set high = top, default
            set static = Player, class
            query sight = static except class
        """
        values = {"Player": 8, "@class": 9, "@default": 0, "@int": 10, "ToString": 13, "top": 31,
                  "Layers__": 18, "Layers_": 19, "LayerMask": 20, "high.value": 1 - 2 ** 31,
                  "@static.value": 0x300, "sight.value": 0x100}
        self.assert_values(rules, "Layers.cs",
                           {f"Layers.{name}": value for name, value in values.items()})

    def test_teams(self) -> None:
        rules = """team red, default = 5; layer shot = 8, Team = 9, wall = 10; set shots = shot
                   ignore shot with shot if same team"""
        self.assert_values(rules, "L.cs", {
            "L.red_shot": 11, "L.default_shot": 12, "L.shots.value": 0x1900,
            "L.ForTeam(L.shot, L.Team_.red)": 11, "L.ForTeam(L.shot, L.Team_.@default)": 12,
            "L.ForTeam(L.wall, L.Team_.red)": 10, "L.ForTeam(L.shot, 0)": 8})

    def test_the_class_is_named_after_the_file(self) -> None:
        for script, name in [("2d layers.g.cs", "Layer_2d_layers"), ("图层.cs", "Layers"),
                             ("class.cs", "@class")]:
            self.assert_values("layer a = 8", script, {f"{name}.a": 8})


if __name__ == "__main__":
    harness.main()
