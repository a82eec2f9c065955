"""Runs the examples in every page of the manual. tests/README.md says how a block is marked."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Iterator, List, NamedTuple

from support import harness

FENCE = re.compile(r"^( *)```(.*)\n((?:.*\n)*?)\1```$", re.MULTILINE)
LINK = re.compile(r"\]\(([^)#:]*)(?:#([^)]*))?\)")
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
STATUS = re.compile(r"\[exit ([0-9]+)\]")
NOT_RUN = ("text", "sh")
IMPLIED_BY = {"CMakeLists.txt": "cmake -S ."}  # files that a command reads without naming them


class Block(NamedTuple):
    line: int
    language: str
    argument: str
    body: str


class Link(NamedTuple):
    file: Path
    anchor: str


def pages() -> List[Path]:
    found = []
    for folder, below, names in os.walk(harness.ROOT):
        below[:] = [name for name in below if name != "node_modules" and name[0] != "."
                    and not (Path(folder) / name / "CMakeCache.txt").exists()
                    and not (Path(folder) == harness.ROOT and name.startswith("build"))]
        found += [Path(folder) / name for name in names if name.endswith(".md")]
    return sorted(found)


def blocks(text: str) -> Iterator[Block]:
    for match in FENCE.finditer(text):
        language, _, argument = match[2].partition(" ")
        body = re.sub(f"(?m)^{match[1]}", "", match[3])
        yield Block(text.count("\n", 0, match.start()) + 1, language, argument, body)


def prose(page: Path) -> str:
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def links(page: Path) -> List[Link]:
    return [Link((page.parent / target).resolve() if target else page, anchor)
            for target, anchor in LINK.findall(prose(page))]


def anchors(page: Path) -> List[str]:
    """The names that GitHub gives to the page's headings."""
    titles = [re.sub(r"\]\([^)]*\)", "", title) for title in HEADING.findall(prose(page))]
    names = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
    return [f"{name}-{names[:i].count(name)}" if name in names[:i] else name
            for i, name in enumerate(names)]


def leads_somewhere(link: Link) -> bool:
    page = link.file / "README.md" if link.file.is_dir() else link.file
    return link.file.exists() and (not link.anchor or link.anchor in anchors(page))


def output_pattern(lines: List[str]) -> str:
    return "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line.rstrip()) + r" *\n"
                   for line in lines)


def has_chipmunk() -> bool:
    return subprocess.run([harness.CC, "-E", "-xc", "-"], input=b"#include <chipmunk/chipmunk.h>\n",
                          capture_output=True).returncode == 0


class Manual(harness.TestCase):
    is_for_languages = False  # those pages need their toolchains, and have a test in the full tier

    def install(self) -> None:
        """Commands run as for a user who has installed layerc, with this build's compiler."""
        prefix = self.folder / "prefix"
        harness.run("cmake", "--install", harness.BUILD_DIR, "--prefix", prefix)
        compiler = shlex.join([shutil.which(harness.CC) or harness.CC, *harness.CFLAGS])
        self.write("prefix/bin/cc", f'#!/bin/sh\nexec {compiler} "$@"\n').chmod(0o755)
        self.environment = dict(
            os.environ, LAYERC_ROOT=str(harness.ROOT), CMAKE_PREFIX_PATH=str(prefix),
            PATH=os.pathsep.join([str(prefix / "bin"), os.environ["PATH"]]),
            PKG_CONFIG_PATH=os.pathsep.join(map(str, prefix.rglob("pkgconfig"))))

    def check_excerpt(self, block: Block) -> None:
        source = harness.ROOT / block.argument.removeprefix("from=")
        rest = (line.strip() for line in source.read_text(encoding="utf-8").splitlines())
        for line in map(str.strip, block.body.splitlines()):
            if line not in ("", "..."):
                self.assertTrue(line in rest, f"{source} lacks, at this point: {line}")

    def check_console(self, block: Block, folder: Path) -> None:
        steps = re.split(r"(?m)^\$ ", block.body)
        self.assertEqual(steps[0], "", "a console block begins with a command")
        for step in steps[1:]:
            command, *expected = re.sub(r"\\\n", "", step).splitlines()
            result = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder,
                                    env=self.environment, stdout=subprocess.PIPE,
                                    stderr=subprocess.STDOUT, encoding="utf-8")
            printed = result.stdout.rstrip("\n") + "\n" if result.stdout else ""
            while expected and expected[-1] == "":
                expected.pop()
            status = STATUS.fullmatch(expected[-1]) if expected else None
            if status:
                expected.pop()
            self.assertTrue(re.fullmatch(output_pattern(expected), printed),
                            f"$ {command}\n{printed}")
            self.assertEqual(result.returncode, int(status[1]) if status else 0,
                             f"$ {command}\nOutput ends in `[exit N]` if the status is not 0.")

    def check_block(self, block: Block, folder: Path) -> None:
        if block.argument.startswith("from="):
            self.check_excerpt(block)
        elif block.argument:
            self.write(str(folder / block.argument), block.body)
        elif block.language == "layers":
            rules = self.write(str(folder / "unnamed.layers"), block.body)
            self.layerc("check", "--strict", rules)
        elif block.language == "console":
            self.check_console(block, folder)
        else:
            self.assertIn(block.language, NOT_RUN, "no test would run this block")

    def test_examples(self) -> None:
        self.install()
        for number, page in enumerate(pages()):
            if page.match("manual/languages/*") != self.is_for_languages:
                continue
            folder = self.folder / str(number)
            folder.mkdir()
            for block in blocks(page.read_text(encoding="utf-8")):
                with self.subTest(f"{page.relative_to(harness.ROOT)}:{block.line}"):
                    if page.name == "tutorial.md" and not has_chipmunk():
                        self.skipTest("not installed: Chipmunk")
                    self.check_block(block, folder)

    def test_each_file_is_used(self) -> None:
        """A block that is only written to a file would pass, whatever it held."""
        for page in pages():
            found = list(blocks(page.read_text(encoding="utf-8")))
            for block in found:
                if block.argument and not block.argument.startswith("from="):
                    users = [other.body for other in found if other is not block
                             and other.language not in NOT_RUN]
                    name = IMPLIED_BY.get(block.argument, Path(block.argument).stem)
                    with self.subTest(f"{page.relative_to(harness.ROOT)}:{block.line}"):
                        self.assertTrue(any(name in body for body in users))

    def test_links_lead_somewhere(self) -> None:
        for page in pages():
            with self.subTest(str(page.relative_to(harness.ROOT))):
                self.assertEqual([link for link in links(page) if not leads_somewhere(link)], [])

    def test_the_readme_lists_every_page(self) -> None:
        """Each page is linked from the README, or from the index of the manual or the examples."""
        indexes = [harness.ROOT / folder / "README.md" for folder in ("", "gen/manual", "examples")]
        listed = {*indexes, *(link.file for index in indexes for link in links(index))}
        unlisted = [page for page in pages() if page not in listed and page.parent not in listed]
        self.assertEqual(unlisted, [])


if __name__ == "__main__":
    harness.main()
