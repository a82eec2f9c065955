"""Runs random rule files in the real engine named by $ENGINE. $SEED picks other files."""

import json
import shutil
from collections import Counter

from runtime.engines.engine_case import ENGINE, HERE, SEED, WITH_ASSERTIONS, EngineCase
from runtime.engines.rule_files import RuleFile, all_files, kinds
from runtime.engines.toolchain import CXX, output_of
from support.harness import CC, ROOT, main, run

C_ENGINES = ("box2d3", "chipmunk", "ode")


class RealEngine(EngineCase):
    def test_contacts_and_rays_match_the_tables(self) -> None:
        files = [RuleFile("scenes", (HERE / "scenes.layers").read_text()),
                 *all_files(100 * SEED)]
        self.write_cases(files)
        self.toolchain.flags += WITH_ASSERTIONS
        program = self.toolchain.build(*(HERE / name for name in (
            "driver.cpp", "piles.cpp", "scenes.cpp", f"world_{ENGINE}.cpp")))
        results = [json.loads(line) for line in output_of(program).splitlines()]
        self.assertEqual([result.pop("name") for result in results], [file.name for file in files])
        total: Counter[str] = sum((Counter(result) for result in results), Counter())
        print(f"\n{ENGINE}: no differences in {dict(total)}")

        compared = ["none", "collision", "fluid", "sensor", "ray_hits", "ray_misses",
                    "conditional"]
        if ENGINE != "jolt":
            compared += ["edited_pairs", "extra_pairs"]
        for kind in compared:
            self.assertGreater(total[kind], 100, kind)

    def test_the_manuals_first_program(self) -> None:
        """To stay short it frees nothing."""
        folder = ROOT / "examples" / "engines" / "first"
        self.generate(RuleFile("game", (folder / "game.layers").read_text()))
        program = self.toolchain.build(*folder.glob(f"{ENGINE}.*"))
        self.assertEqual(output_of("env", "ASAN_OPTIONS=detect_leaks=0", program), "collected\n")

    def test_a_set_without_words_trips_the_assertion(self) -> None:
        """Jolt has no words to run out of."""
        self.generate(RuleFile("many", kinds(1, 100, "ignore")))
        source = self.write("main.cpp", f"""
            #include <cstdio>
            #define LAYERC_ASSERT(holds) ((holds) ? 0 : std::puts("tripped"))
            #include "many_{ENGINE}.h"
            int main() {{
                many_{ENGINE}_query_filter(MANY_SET_Q0);
                std::puts("then the set");
                many_{ENGINE}_query_filter(MANY_SET_K0);
            }}""")
        self.assertEqual(output_of(self.toolchain.build(source)),
                         "then the set\n" + ("" if ENGINE == "jolt" else "tripped\n"))

    def test_another_files_adapter_does_not_compile(self) -> None:
        for name in ("one", "two"):
            self.generate(RuleFile(name, "layer a\ngroup g\n"))
        flags = [flag for flag in self.toolchain.flags if not flag.startswith("-W")]
        for compiler, language in [(CXX, "c++")] + [(CC, "c")] * (ENGINE in C_ENGINES):
            cases = [(f"one_{ENGINE}_adapter", 0), (f"two_{ENGINE}_adapter", 1)]
            for kind, status in cases + [("void", 0)] * (language == "c"):
                self.write("user.txt", f"""
                    #include "one_{ENGINE}.h"
                    #include "two_{ENGINE}.h"
                    void use({kind} *adapter) {{ one_{ENGINE}_set_ignore(adapter, 1, true); }}""")
                run(compiler, *flags, *["-std=c++17"] * (language == "c++"), "-fsyntax-only", "-x",
                    language, "user.txt", cwd=self.folder, status=status)

    def test_what_only_this_engine_has(self) -> None:
        own = HERE / f"{ENGINE}_rules"
        rules = (own if own.exists() else HERE) / "quirks.layers"
        self.generate(RuleFile("quirks", rules.read_text()))
        run(self.toolchain.build(HERE / f"quirks_{ENGINE}.cpp"))

    def test_header_is_clean_in_the_oldest_standards(self) -> None:
        self.generate(all_files(0)[2])
        self.write("user.txt", f'#include "few_0_{ENGINE}.h"\n#include "few_0_{ENGINE}.h"\n')
        languages = [(CXX, "clang++", "c++", "c++17" if ENGINE == "jolt" else "c++11")]
        if ENGINE in C_ENGINES:
            languages.append((CC, "clang", "c", "c99"))
        for usual, clang, language, standard in languages:
            for compiler in filter(shutil.which, (usual, clang)):
                run(compiler, f"-std={standard}", *self.toolchain.flags, "-c", "-x", language,
                    "user.txt", cwd=self.folder)


if __name__ == "__main__":
    main()
