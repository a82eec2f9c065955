"""The generator on a big-endian machine of 32 bits."""

import shutil

from build.cmake import project
from build.cmake.cross import POWERPC
from build.portability import foreign
from support import harness
from support.harness import run


class PowerPC(foreign.ForeignTest):
    machine, runner = POWERPC, "qemu-ppc"

    def test_same_bytes(self) -> None:
        self.check_same_bytes()

    def test_the_hosts_libyaml_is_left_alone(self) -> None:
        self.assertNotRegex((self.shared / "build/build.ninja").read_text(), r"libyaml\.(a|so)")

    def test_the_targets_package_asks_for_a_host_tool(self) -> None:
        self.prefix = self.shared / "prefix"
        self.add("main.c", project.MAIN)
        self.add("game.layers", "layer a\nlayer b fluid\n")
        self.add_project("add_executable(game main.c)\n"
                         "layerc_generate(TARGET game RULES game.layers)")
        installed = shutil.which("layerc") or "/none/layerc"
        refusal = self.configure(*POWERPC.cmake_options(),
                                 f"-DCMAKE_IGNORE_PATH={installed.rpartition('/')[0]}", status=1)
        self.assertIn("needs a layerc that runs on the host", project.printed(refusal))
        self.configure(f"-DLAYERC_EXECUTABLE={harness.LAYERC}")
        self.build()
        run(self.runner, self.program("game"), status=project.FLUID)


if __name__ == "__main__":
    harness.main()
