"""Faults to put into the generator on purpose, each with the test that must notice it."""

from typing import NamedTuple


class Mutant(NamedTuple):
    fault: str
    file: str
    right: str
    wrong: str
    test: str  # a script under tests/, and which of its tests to run


DIAGNOSTICS = "language/diagnostics/test_goldens.py Goldens.test_each_input_prints_its_golden"
FINGERPRINT = "language/property/test_fingerprint.py"
SHORT_CUTS = "language/property/test_short_cuts.py"
SMALL = "language/property/test_small_files.py SmallFiles."
MODEL = SMALL + "test_every_output_agrees_with_the_model"
EXPECTATIONS = SMALL + "test_expectations_fail_exactly_when_the_model_says"
SHAPE_ROWS = SMALL + "test_expectations_on_whole_rows_of_shapes"

MUTANTS = [
    Mutant("the first rule wins, not the last", "solve/relations.c",
           "const Rule *rule = &syntax->rules.items[i];",
           "const Rule *rule = &syntax->rules.items[syntax->rules.count - 1 - i];", FINGERPRINT),
    Mutant("a rule is not symmetric", "solve/pairs.c",
           "bits_add(matrix_row(*into, b), a);", "", FINGERPRINT),
    Mutant("a '.' in a matrix counts as N", "solve/relations.c",
           "letter != '.'", "letter != '?'", DIAGNOSTICS),
    Mutant("'allow' says that solid is meant", "solve/relations.c",
           "holds ? relations == 1U << RELATION_COLLIDE :", "holds ? true :", DIAGNOSTICS),
    Mutant("a clear rectangle hides too much", "solve/rectangles.c",
           "slot->sides[1 - i % 2]", "b", SHORT_CUTS),
    Mutant("only one layer's flags count", "solve/solution.c",
           " | solution->model->layers[b].flags", "", MODEL),
    Mutant("only one shape's flags count", "solve/solution.c",
           "first->flags | second->flags", "first->flags", MODEL),
    Mutant("shapes of one body collide", "solve/solution.c",
           "first->body == second->body ||", "", MODEL),
    Mutant("joints reach across instances", "solve/solution.c",
           "(!apart && shapes_joined", "(first->prefab == second->prefab && shapes_joined", MODEL),
    Mutant("instances share local groups", "solve/ancestry.c",
           "search_row(&search, position, true);", "", MODEL),
    Mutant("a second parent is lost", "solve/ancestry.c",
           "merge_parents(search, b);\n", "continue;", DIAGNOSTICS),
    Mutant("disagreeing MRCAs pass", "solve/ancestry.c",
           "if (other != NO_BIT)", "if (other == 0)", DIAGNOSTICS),
    Mutant("'except' takes nothing out of a joint", "model/selection.c",
           "range.end - all.first,\n                       i < selection.included",
           "range.end - all.first, true", MODEL),
    Mutant("a shape meets itself in one instance", "solve/shape_rows.c",
           "bits_remove(rows->siblings, shape);", "", EXPECTATIONS),
    Mutant("'expect' reads joints from the wrong word", "solve/shape_rows.c",
           "joined[i - first]", "joined[0]", SHAPE_ROWS),
    Mutant("the fingerprint misses ignore flags", "solve/fingerprint.c",
           "model->groups[i].ignore", "0", FINGERPRINT),
]
