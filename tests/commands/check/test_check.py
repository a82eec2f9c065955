"""`layerc check` on standard input, and as JSON."""

import json

from support import harness


class Check(harness.TestCase):
    def test_standard_input(self) -> None:
        self.write("common.layers", "layer wall\n")
        self.layerc("check", "-", input='include "common.layers"\nignore wall with wall\n')
        result = self.layerc("check", "-", input="layer a\nignore a with bcd\n", status=1)
        self.assertIn("<stdin>:2:15: error: unknown layer or set 'bcd'", result.stderr)

    def test_path_names_it_and_finds_its_includes(self) -> None:
        self.write("rules/common.layers", "layer wall\n")
        self.write("rules/game.layers", "what is on the disk is not read")
        for name in "rules/game.layers", "rules/unsaved.layers":
            result = self.layerc("check", "-", "--path", name, status=1,
                                 input='include "common.layers"\nignore wall with oops\n')
            self.assertRegex(result.stderr, rf"\A{name}:2:18: error: [^\n]*'oops'\n[^:]*\Z")
        self.layerc("check", "rules/common.layers", "--path", "x", status=2)

    def test_a_star_of_shapes_takes_in_a_file_that_was_read_earlier(self) -> None:
        self.write("common.layers", "layer x\nshape early : x\n")
        self.write("arm.layers", 'include "common.layers"\nlayer y\nshape t : y\n'
                                 "ignore y with y\nexpect ignore t with *\n")
        text = 'shape outside : x\ninclude "common.layers"\ninclude "arm.layers" as arm\n'
        result = self.layerc("check", "-", input=text, status=1)
        self.assertIn("error: expected none, but 't' with 'early' is collision\n", result.stderr)

    def test_json_has_ranges_notes_and_fixes(self) -> None:
        self.write("game.layers", 'layer wall "壁", wall\nignore wall with wal\n')
        result = self.layerc("check", "--json", "game.layers", status=1)

        def place(line: int, start: int, end: int) -> object:
            return {"file": "game.layers", "start": {"line": line, "column": start},
                    "end": {"line": line, "column": end}}
        self.assertEqual(result.stderr, "")
        self.assertEqual(json.loads(result.stdout), {
            "format": 1, "errors": 2, "warnings": 0, "diagnostics": [
                {"name": "declared-twice", "severity": "error",
                 "message": "'wall' is declared twice", "range": place(1, 17, 21), "fixes": [],
                 "notes": [{"message": "it is first declared here", "range": place(1, 7, 11)}]},
                {"name": "unknown-name", "severity": "error",
                 "message": "unknown layer or set 'wal'; did you mean 'wall'?",
                 "range": place(2, 18, 21), "notes": [],
                 "fixes": [{"replacement": "wall", "range": place(2, 18, 21)}]}]})

    def test_json_keeps_the_exit_status(self) -> None:
        warned = '#include "x"\nlayer a\n'
        for text, options, status, names in (
                ("layer a\n", [], 0, []), (warned, [], 0, ["c-include"]),
                (warned, ["--strict"], 1, ["c-include", "warnings-are-errors"])):
            result = self.layerc("check", "--json", "-", *options, input=text, status=status)
            self.assertEqual([item["name"] for item in json.loads(result.stdout)["diagnostics"]],
                             names)
        result = self.layerc("check", "--json", "missing.layers", status=1)
        self.assertIsNone(json.loads(result.stdout)["diagnostics"][0]["range"])


if __name__ == "__main__":
    harness.main()
