"""What the tests on the real engine named by $ENGINE share. $SEED picks other rule files."""

import os
import re
from pathlib import Path

from runtime.engines.rule_files import RuleFile
from runtime.engines.toolchain import Toolchain
from support.harness import TestCase

ENGINE = os.environ.get("ENGINE", "chipmunk")
SEED = int(os.environ.get("SEED", "1"))
HERE = Path(__file__).parent
WITH_ASSERTIONS = ["-O1", "-include", "stdlib.h", "-DLAYERC_ASSERT(x)=((x)?(void)0:abort())"]


class EngineCase(TestCase):
    def setUp(self) -> None:
        super().setUp()
        self.toolchain = Toolchain(ENGINE, self.folder)

    def generate(self, file: RuleFile) -> str:
        self.write(f"{file.name}.layers", file.text)
        self.layerc("build", f"{file.name}.layers", "-o", ".", "--engine", ENGINE)
        return (self.folder / f"{file.name}_{ENGINE}.h").read_text()

    def write_cases(self, files: list[RuleFile]) -> None:
        cases = []
        for file in files:
            prefix = file.name.upper()
            header = self.generate(file)
            converts = "CONVERTS" if "_convert_filter(" in header else "DOES_NOT_CONVERT"
            has_ray_bit = "_RAY_BIT" in header or ENGINE in ("box2d2", "ode")
            sets_work = ENGINE == "jolt" or ("_PACKED 0" in header and has_ray_bit)
            pattern = r"^(?:query|set) (\w+)" if sets_work else r"^query (\w+)"
            queries = ", ".join(f"{prefix}_SET_{name.upper()}"
                                for name in re.findall(pattern, file.text, re.M))
            cases.append(f"X({file.name}, {prefix}, {converts}, QUERIES({queries}))")
        values = {"engine": ENGINE, "ENGINE": ENGINE.upper(), "first": files[0].name,
                  "cases": " ".join(cases),
                  "includes": "\n".join(f'#include "{file.name}_{ENGINE}.h"' for file in files)}
        template = (HERE / "cases.h.in").read_text()
        self.write("cases.h", re.sub(r"@(\w+)@", lambda match: values[match[1]], template))
