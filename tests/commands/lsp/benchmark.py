"""PYTHONPATH=tests python3 tests/commands/lsp/benchmark.py [EDITS] [SCALE]

Types into a file of 100 layers and 1,200 shapes, times SCALE. It prints how long each answer
takes, and the server's memory as the edits go on. It reads /proc, so it needs Linux.
"""

import re
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Callable

from commands.lsp import client as lsp

GAME = "game.layers"
TYPED = "ignore l1 with l2, l3 if same team"


def rules(scale: int) -> str:
    random, layers = Random(1), [f"l{n}" for n in range(100 * scale)]
    lines = [f"## Layer {name}.\nlayer {name}" for name in layers] + ["team side[4]"]
    lines += [f"ignore {name} with {', '.join(random.sample(layers, 8))}" for name in layers]
    for prefab in range(100 * scale):
        lines += [f"compound p{prefab} in side_{prefab % 4} {{", "    group own ignore"]
        lines += [f"    body b{body} {{ shape s : {random.choice(layers)} }}" for body in range(11)]
        lines += ["    body last in own { shape s : l0 }", "    ignore b0 with *", "}"]
    return "\n".join([*lines, "expect ignore p0.b0.s with p0.b1.s", ""])


class Measure:
    def __init__(self, client: lsp.Client) -> None:
        self.client = client
        self.process = Path(f"/proc/{client.process.pid}")
        self.line = client.text(GAME).count("\n")

    def cpu_ms(self) -> float:
        return int((self.process / "schedstat").read_text().split()[0]) / 1e6

    def memory(self) -> str:
        return str(re.findall(r"VmRSS:\s*(.*)", (self.process / "status").read_text())[0])

    def edit(self, count: int) -> None:
        """Makes the last line a longer start of a rule, and waits for the diagnostics."""
        where = {"start": {"line": self.line, "character": 0},
                 "end": {"line": self.line, "character": len(TYPED)}}
        self.client.notify("textDocument/didChange", {
            "textDocument": {"uri": self.client.uri(GAME)},
            "contentChanges": [{"range": where, "text": TYPED[:count % (len(TYPED) + 1)]}]})
        self.client.receive()

    def report(self, name: str, actions: list[Callable[[], Any]]) -> None:
        cpu, wall = [], []
        for action in actions:
            before, start = self.cpu_ms(), time.perf_counter()
            action()
            wall.append(1000 * (time.perf_counter() - start))
            time.sleep(0.002)  # the count of CPU time is brought up to date when the server waits
            cpu.append(self.cpu_ms() - before)
        print(f"| {name} | {statistics.median(cpu):.1f} | {max(cpu):.1f} "
              f"| {statistics.median(wall):.1f} |")


def main(edits: int = 10000, scale: int = 1) -> None:
    with tempfile.TemporaryDirectory() as folder:
        client = lsp.Client(Path(folder))
        client.start()
        client.open(GAME, rules(scale))
        assert not [item for item in client.diagnostics(GAME) if item["severity"] == 1]
        measure = Measure(client)
        print("| Milliseconds | CPU, median | CPU, most | Round trip, median |\n"
              "| --- | --: | --: | --: |")
        measure.report("an edit that leaves an error", [partial(measure.edit, 12)] * 50)
        measure.report("an edit that compiles", [partial(measure.edit, len(TYPED))] * 50)
        for method, at in (("completion", "p0.b0.s with |"), ("hover", "|ignore l0 "),
                           ("rename", "layer |l0"), ("documentSymbol", ""), ("formatting", "")):
            measure.report(method, [partial(client.ask, method, GAME, at, newName="x")] * 20)
        for count in range(1, edits + 1):
            measure.edit(count)
            if count in (100, 1000, edits):
                print(f"After {count} edits: {measure.memory()}")
        client.stop()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
