"""What the tests of the generator on another machine share."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import Dict, List

from build.cmake import project
from build.cmake.cross import Machine
from build.portability import scenes
from support import harness
from support.harness import Argument, run


class ForeignTest(project.ProjectTest):
    """Builds the generator for `machine`, once for all the tests of a class."""

    machine: Machine
    runner: str
    shared: Path
    tool: List[Argument]
    runner_env: Dict[str, str]

    @classmethod
    def setUpClass(cls) -> None:
        harness.require(cls.machine.compiler, cls.runner, "ninja")
        cls.shared = Path(tempfile.mkdtemp(prefix="layerc-test-"))
        cls.addClassCleanup(shutil.rmtree, cls.shared)
        build = cls.shared / "build"
        run("cmake", "-S", harness.ROOT, "-B", build, "-G", "Ninja", "-DLAYERC_WERROR=ON",
            *cls.machine.cmake_options(), env=project.environment())
        run("cmake", "--build", build, "-j", "2")
        (program,) = project.install(cls.shared / "prefix", build).glob("bin/layerc*")
        cls.tool = [cls.runner, program]
        cls.runner_env = dict(os.environ)

    def check_same_bytes(self) -> None:
        for scene in scenes.SCENES:
            with self.subTest(scene.name):
                folder = self.folder / scene.name
                ours = scenes.everything_written(scene, folder / "a", [harness.LAYERC], self.env)
                theirs = scenes.everything_written(scene, folder / "b", self.tool, self.runner_env)
                self.assertEqual(scenes.differences(ours, theirs), [])
