"""A program written against a release's adapter for $ENGINE still compiles, and runs."""

import os

from release.releases import RELEASES
from runtime.engines.toolchain import CXX, Toolchain
from support import harness


class Adapter(harness.TestCase):
    def test_scene(self) -> None:
        engine = os.environ["ENGINE"]
        toolchain = Toolchain(engine, self.folder)
        self.assertEqual([flag for flag in toolchain.flags if f"{harness.ROOT}/runtime" in flag],
                         [str(harness.ROOT / "runtime")], "users give no other include path")
        for release in RELEASES:
            (source,) = release.glob(f"engines/{engine}.*")
            self.layerc("build", release / "engines/game.layers", "-o", ".", "--engine", engine,
                        "--werror")
            harness.run(toolchain.build(source, standard="c++17" if engine == "jolt" else "c++11"))
            if engine == "bullet":
                harness.run(CXX, "-std=c++14", *toolchain.flags, "-fsyntax-only", source)


if __name__ == "__main__":
    harness.main()
