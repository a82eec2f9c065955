"""The server through a real client: headless Neovim, set up by the lines in the manual."""

import json
import os
from pathlib import Path

from commands.lsp import client as lsp
from support import harness

HERE = Path(__file__).resolve().parent


class Neovim(lsp.TestCase):
    def test_an_editing_session(self) -> None:
        harness.require("nvim")
        game = self.write("game.layers", 'layer wall "🧱", hero\ninclude "parts/rules.layers"\n')
        rules = self.write("parts/rules.layers", "## Money.\nlayer  coin   sensor\n"
                                                 "ignore coin with*except hero\n")
        home = {f"XDG_{name}_HOME": str(self.folder / ".home")
                for name in ("CONFIG", "DATA", "CACHE", "STATE")}
        path = f"{Path(harness.LAYERC).resolve().parent}{os.pathsep}{os.environ['PATH']}"
        harness.run("nvim", "--headless", "-n", "-i", "NONE", "-u", HERE / "init.lua", "-c",
                    f"lua dofile([[{HERE / 'use_neovim.lua'}]])",
                    cwd=self.folder, env={**os.environ, **home, "PATH": path}, input="",
                    timeout=600)
        self.assertEqual(json.loads((self.folder / "seen.json").read_text(encoding="utf-8")), {
            "marked": "hera", "references": 3, "definition": "champion",
            "hover": "layer `coin`, number 2, sensor\n\nMoney.\n\n- senses `hero`",
            "completion": ["*", "wall", "hero", "coin", "gem"], "outline": ["coin", "gem"]})
        self.assertEqual(game.read_text(encoding="utf-8"),
                         'layer wall "🧱", champion\ninclude "parts/rules.layers"\n')
        self.assertEqual(rules.read_text(encoding="utf-8"),
                         "## Money.\nlayer coin sensor\nignore coin with * except champion\n"
                         'layer gem "💎"; ignore gem with champion\n')


if __name__ == "__main__":
    harness.main()
