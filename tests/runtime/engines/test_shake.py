"""Builds shake.cpp for the real engine named by $ENGINE, under sanitizers, and runs it."""

import json

from runtime.engines.engine_case import ENGINE, HERE, SEED, WITH_ASSERTIONS, EngineCase
from runtime.engines.rule_files import RuleFile, conditions
from runtime.engines.toolchain import output_of
from support.harness import BUILD_DIR, CFLAGS, main

# In order of size: a bit for each layer, then none to spare, then packed. Jolt has no bits.
SIZES = (6, 12, 70) if ENGINE == "jolt" else (6, 6, 12, 15, 31, 32, 70, 70, 90)


class Shake(EngineCase):
    def shake(self, sanitizers: str) -> None:
        self.write_cases([RuleFile(f"file_{i}", conditions(100 * SEED + i, size, events=i % 3 != 1))
                          for i, size in enumerate(SIZES)])
        self.toolchain.flags += WITH_ASSERTIONS
        if not any("-fsanitize" in flag for flag in CFLAGS):
            self.toolchain.flags += [f"-fsanitize={sanitizers}", "-fno-sanitize-recover=all"]
        self.toolchain.libraries += [f"-L{BUILD_DIR}", "-llayerc", f"-Wl,-rpath,{BUILD_DIR}"]
        program = self.toolchain.build(HERE / "shake.cpp", HERE / f"world_{ENGINE}.cpp")
        counts = json.loads(output_of(program, str(SEED), self.folder, sanitizers))
        print(f"\n{ENGINE}: no differences in {counts}")
        self.assertEqual(counts["begins"], counts["ends"])
        self.assertGreaterEqual(counts["compiled"], 2)
        for kind in ("begins", "open_asleep", "open_awake", "one_way", "kinematic", "reloads",
                     "stops", "passes", "filtered_out"):
            self.assertGreater(counts[kind], 5 if kind == "reloads" else 50, kind)

    def test_with_memory_checked(self) -> None:
        self.shake("address,undefined")

    if "has_threads" in (HERE / f"world_{ENGINE}.cpp").read_text():
        def test_with_threads_checked(self) -> None:
            self.shake("thread")


if __name__ == "__main__":
    main()
