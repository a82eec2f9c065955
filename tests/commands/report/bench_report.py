"""How large reports are, and how long they take to open: the target bench_report."""

import tempfile
from pathlib import Path

from commands.report.browser import run_script, write_page
from commands.report.samples import GAME, large_game, many_situations, widest_game

with tempfile.TemporaryDirectory() as scratch:
    samples = {"small": GAME, "large": large_game(), "large_matrix": large_game(with_matrix=True),
               "situations": many_situations(), "limits": widest_game()}
    pages = [write_page(Path(scratch), name, rules) for name, rules in samples.items()]
    print(run_script("chrome", "time_pages.mjs", Path(scratch), *pages))
