"""Runs the examples of gen/manual/languages, which the quick tier has not the tools for."""

from docs.manual import test_manual
from runtime.languages.vectors import HERE
from support.harness import main, npm_packages, require


class Pages(test_manual.Manual):
    is_for_languages = True

    def setUp(self) -> None:
        super().setUp()
        require("node", "mcs", "mono", "rustc", "lua5.4", "love")
        (self.folder / "node_modules").symlink_to(npm_packages(HERE) / "node_modules")


if __name__ == "__main__":
    main()
