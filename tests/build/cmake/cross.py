"""The other machines that the tests build for."""

import shutil
from typing import List, NamedTuple


class Machine(NamedTuple):
    system: str
    processor: str
    compiler: str

    def cmake_options(self) -> List[str]:
        static = ["-DCMAKE_EXE_LINKER_FLAGS=-static"] if self.system == "Linux" else []
        return [f"-DCMAKE_SYSTEM_NAME={self.system}", f"-DCMAKE_SYSTEM_PROCESSOR={self.processor}",
                f"-DCMAKE_C_COMPILER={shutil.which(self.compiler)}", *static]


# 32 bits, big-endian, and with an unsigned char.
POWERPC = Machine("Linux", "ppc", "powerpc-linux-gnu-gcc")
WINDOWS = Machine("Windows", "AMD64", "x86_64-w64-mingw32-gcc")
