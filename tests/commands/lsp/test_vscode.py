"""Builds the .vsix, and runs the code that is in it against the real server."""

import json
import shutil
import zipfile
from pathlib import Path

from commands.lsp import client as lsp
from support import harness

SOURCE = harness.ROOT / "grammar" / "vscode"


class Extension(lsp.TestCase):
    def test_the_package_works(self) -> None:
        build = harness.npm_packages(SOURCE)
        for path in SOURCE.iterdir():
            if path.is_file():
                shutil.copy(path, build)
        harness.run("npm", "run", "package", cwd=build)
        with zipfile.ZipFile(build / "layerc.vsix") as package:
            package.extractall(self.folder)
        extension = self.folder / "extension"
        manifest = json.loads((extension / "package.json").read_text(encoding="utf-8"))
        self.assertEqual(f"layerc {manifest['version']}\n", self.layerc("--version").stdout)
        self.assertTrue((extension / manifest["contributes"]["grammars"][0]["path"]).is_file())
        self.assertFalse((extension / "node_modules/@vscode").exists())

        (self.folder / "tools").mkdir()
        (self.folder / "tools/layerc").symlink_to(Path(harness.LAYERC).resolve())
        result = harness.run("node", Path(__file__).with_name("use_extension.js"), extension,
                             self.folder, timeout=300)
        self.assertEqual(result.stdout, "finished\n")


if __name__ == "__main__":
    harness.main()
