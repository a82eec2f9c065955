"""Each limit can be reached, and a step past it is refused by name, in little memory and stack."""

import resource
from typing import Callable, Dict, NamedTuple, Union

from support import harness

MIB = 1024 * 1024
SANITIZED = any("sanitize" in flag for flag in harness.CFLAGS)
Files = Union[str, Dict[str, str]]


class Limit(NamedTuple):
    size: int
    make: Callable[[int], Files]
    words: str


def lines(count: int, line: Callable[[int], str]) -> str:
    return "".join(line(i) + "\n" for i in range(count))


def parent_links(count: int) -> str:
    parents = lines(128, lambda i: f"group p{i}")
    children = [min(128, count - first) for first in range(0, count, 128)]
    return "layer a\n" + parents + "".join(
        f"group c{i} in {', '.join(f'p{j}' for j in range(n))}\n" for i, n in enumerate(children))


def includes(depth: int) -> Files:
    files = {f"f{i}.layers": f'include "f{i + 1}.layers"\n' for i in range(1, depth)}
    deepest = "layer a\n" + "group g {" + "".join(f"group g{i} {{" for i in range(255)) + "}" * 256
    return {"game.layers": 'include "f1.layers"\n', f"f{depth}.layers": deepest, **files}


def source_text(size: int) -> Files:
    first = 'layer a\ninclude "rest.layers"\n'
    return {"game.layers": first, "rest.layers": "#" * (size - len(first))}


def full_name(length: int) -> str:
    steps = "".join(f"compound {letter * 250} {{" for letter in "abc")
    return f"layer a\n{steps} body {'d' * 250} {{ shape {'e' * (length - 1004)} : a }}}}}}}}"


def events(count: int) -> str:
    """Each has a pair of its own."""
    return lines(130, lambda i: f"layer l{i}") + lines(
        count, lambda i: f"event e{i} = l{i // 65} with l{65 + i % 65}")


LIMITS = {
    "layers": Limit(4096, lambda n: lines(n, lambda i: f"layer l{i}"), "limit of 4096"),
    "layer numbers": Limit(4096, lambda n: lines(2048, lambda i: f"layer l{i} = {n - 1 - i}"),
                           "limit of 4096"),
    "groups": Limit(4096, lambda n: "layer a\ngroup g0\n" + lines(
        n - 1, lambda i: f"group g{i + 1} in g{i}"), "limit of 4096"),
    "group numbers": Limit(4096, lambda n: f"layer a\ngroup g = {n}", "limit of 4096"),
    "counted teams": Limit(4096, lambda n: f"layer a\nteam t[{n}]", "limit of 4096"),
    "shape numbers": Limit(65535, lambda n: "layer a\n" + lines(
        32768, lambda i: f"shape s{i} = {n - i} : a"), "limit of 65535"),
    "events": Limit(4096, events, "limit of 4096"),
    "options": Limit(8, lambda n: lines(
        n, lambda i: f"layer l{i}; option o{i}; ignore l{i} with l{i} if o{i}"), "limit of 8"),
    "parent links": Limit(16384, parent_links, "limit of 16384"),
    "shapes": Limit(65535, lambda n: "layer a\n" + lines(n, lambda i: f"shape s{i} : a"),
                    "limit of 65535"),
    "sets": Limit(65535, lambda n: "layer a\n" + lines(n, lambda i: f"set s{i} = a"),
                  "limit of 65535"),
    "nested groups": Limit(256, lambda n: "layer a\n" + lines(
        n, lambda i: f"group g{i} {{") + "}" * n, "limit of 256"),
    "nested compounds": Limit(256, lambda n: "layer a\n" + "compound c {" * n + "}" * n,
                              "limit of 256"),
    "sets upwards": Limit(256, lambda n: "layer s0\n" + lines(
        n, lambda i: f"set s{i + 1} = s{i}"), "limit of 256"),
    "sets downwards": Limit(256, lambda n: f"layer s{n}\n" + lines(
        n, lambda i: f"set s{i} = s{i + 1}"), "limit of 256"),
    "includes": Limit(256, includes, "limit of 256"),
    "source text": Limit(16 * MIB, source_text, "limit of 16 MiB"),
    "name": Limit(255, lambda n: "layer " + "a" * n, "limit of 255"),
    "label": Limit(255, lambda n: 'layer a "' + "\\\\" * n + '"', "limit of 255"),
    "full name": Limit(1024, full_name, "limit of 1024"),
}


def filled(start: str, piece: str, end: str = "") -> str:
    return start + piece * ((16 * MIB - len(start) - len(end)) // len(piece)) + end


FAR_PAST: Dict[str, Limit] = {
    "open blocks": Limit(0, lambda _: filled("layer a\n", "group g{"), "limit of 256"),
    "one name": Limit(0, lambda _: filled("layer ", "a"), "limit of 255"),
    "one number": Limit(0, lambda _: filled("layer a = ", "9"), "limit of 64 bits"),
    "one list": Limit(0, lambda _: filled("layer a", ",a"), "limit of 4096"),
    "set chain": Limit(0, lambda _: "layer s60000\n" + lines(
        60000, lambda i: f"set s{i} = s{i + 1}"), "limit of 256"),
    "bodies of one prefab": Limit(0, lambda _: "layer a\ncompound c {\n" + lines(
        65535, lambda i: f"body b{i} {{ shape s : a }}") + "ignore * with *\n}", "limit of 64 MiB"),
    "tables": Limit(0, lambda _: "layer a = 4095\ncompound c {\n" + lines(
        11000, lambda i: f"body b{i} {{ shape s : a }}") + "}", "limit of 64 MiB"),
    "counted teams": Limit(0, lambda _: "layer a\nteam t[4294967297]", "limit of 4096"),
    "pairs under a condition": Limit(0, lambda _: lines(1024, lambda i: f"layer l{i}")
                                     + "option o\n" + "ignore * with * if o\n" * 100000
                                     + "allow * with *", "pairs of layers in all"),
    "errors": Limit(0, lambda _: filled("layer a\n", "?\n"), "not shown"),
    "unknown names": Limit(0, lambda _: filled("layer a\nallow a with b", ",b"), "not shown"),
    "duplicates": Limit(0, lambda _: filled("layer a\n", "body b{}"), "not shown"),
}


def confine() -> None:
    """Sanitizers reserve terabytes and pad every frame, so they are run without these caps."""
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (512 * MIB, 512 * MIB))
        resource.setrlimit(resource.RLIMIT_STACK, (256 * 1024, 256 * 1024))


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Limits(harness.TestCase):
    def check(self, name: str, files: Files, status: int) -> str:
        for path, text in ({"game.layers": files} if isinstance(files, str) else files).items():
            self.write(path, text)
        start = processor_seconds()
        result = self.layerc("check", "game.layers", status=status, preexec_fn=confine)
        print(f"{name}: exit {status} after {processor_seconds() - start:.2f} s of processor time")
        self.assertLessEqual(len(result.stderr.encode()), 20000)
        self.assertNotIn("out of memory", result.stderr)
        return result.stderr

    def test_at_and_just_past_each_limit(self) -> None:
        for name, limit in LIMITS.items():
            with self.subTest(name):
                self.assertEqual(self.check(name, limit.make(limit.size), 0), "")
                refusal = self.check(name, limit.make(limit.size + 1), 1)
                self.assertRegex(refusal, rf"^\w+\.layers:\d+:\d+: error: .*{limit.words}")

    def test_far_past(self) -> None:
        for name, limit in FAR_PAST.items():
            with self.subTest(name):
                self.assertIn(limit.words, self.check(name, limit.make(0), 1))

    def test_many_spellings_of_one_include(self) -> None:
        """Each is a path as long as the folder's, of which only the first need be kept."""
        folder = "/".join(["d" * 250] * 12)
        steps = str.maketrans({"0": "./", "1": ".//"})
        spellings = lines(1 << 17, lambda i: f'include "{f"{i:017b}".translate(steps)}a.layers"')
        self.check("spellings", {"game.layers": f'include "{folder}/all.layers"',
                                 f"{folder}/all.layers": spellings,
                                 f"{folder}/a.layers": "layer a"}, 0)

    def test_endless_input(self) -> None:
        result = self.layerc("check", "/dev/zero", status=1, preexec_fn=confine)
        self.assertIn("limit of 16 MiB", result.stderr)


if __name__ == "__main__":
    harness.main()
