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
RICH = "language/property/test_rich_files.py RichFiles."
RICH_MODEL = RICH + "test_every_output_agrees_with_the_model"
RICH_EXPECTATIONS = RICH + "test_expectations_fail_for_exactly_the_pairs_that_the_model_says"
TWO_TEAMS = RICH + "test_a_file_is_refused_exactly_when_a_group_has_two_teams"
PRECEDENCE = "language/cases/test_precedence.py"
INJECTION = "robustness/reliability/test_injection.py Injection."

RULES = [
    Mutant("the first rule wins, not the last", "solve/claims.c",
           "&model->rules[i];", "&model->rules[rules.first + rules.end - 1 - i];", FINGERPRINT),
    Mutant("a rule is not symmetric", "solve/pairs.c",
           "bits_add(matrix_row(*into, b), a);", "", FINGERPRINT),
    Mutant("a '.' in a matrix counts as N", "solve/claims.c",
           "cell.mark != CELL_DOT", "true", DIAGNOSTICS),
    Mutant("every sensor is meant to be solid", "solve/relations.c",
           "= sweep.holds[MEANT_SOLID];", "= sweep.holds[RELATION_COLLIDE];", DIAGNOSTICS),
    Mutant("a clear rectangle hides too much", "solve/rectangles.c",
           "memo->sides[1 - i % 2]", "b", SHORT_CUTS),
    Mutant("only one layer's flags count", "solve/solution.c",
           " | model->layers[b].flags", "", MODEL),
    Mutant("'within' is a union", "model/selection.c",
           "bits_intersect(layers, within,", "bits_union(layers, within,", RICH_EXPECTATIONS),
]

SHAPES = [
    Mutant("only one shape's flags count", "solve/solution.c",
           "first->flags | second->flags", "first->flags", MODEL),
    Mutant("shapes of one body collide", "solve/solution.c",
           "first->body == second->body ||", "", MODEL),
    Mutant("joints reach across instances", "solve/solution.c",
           "(!apart && shapes_joined", "(first->prefab == second->prefab && shapes_joined", MODEL),
    Mutant("instances share local groups", "solve/ancestry.c",
           "walk_row(&walk, position, true);", "", MODEL),
    Mutant("a second parent is lost", "solve/ancestry.c",
           "merge_parents(walk, b);\n", "continue;", DIAGNOSTICS),
    Mutant("disagreeing MRCAs pass", "solve/ancestry.c",
           "if (other != NO_BIT)", "if (other == 0)", DIAGNOSTICS),
    Mutant("'except' takes nothing out of a joint", "model/selection.c",
           "lists.excluded, compound, false,", "lists.excluded, compound, compound != NO_PART,",
           MODEL),
    Mutant("a shape meets itself in one instance", "solve/shape_rows.c",
           "bits_remove(rows->siblings, shape);", "", EXPECTATIONS),
    Mutant("'expect' reads joints from the wrong word", "solve/shape_rows.c",
           "joined[i - first]", "joined[0]", SHAPE_ROWS),
]

CONDITIONS = [
    Mutant("a later plain rule loses to a condition", "solve/variations.c",
           "tracks &= ~((unsigned)!matrix_has(undecided[i]->pairs, a, b) << i);", "",
           RICH_EXPECTATIONS),
    Mutant("a plain rule overwrites 'same owner'", "solve/variations.c",
           " && rule->condition.kinship != KIN_SAME_OWNER", "", PRECEDENCE),
    Mutant("of two conditions the first wins", "solve/variations.c",
           "i++) {\n        Link link = player->chain.items[i];",
           "i++) {\n        Link link = player->chain.items[player->chain.count - 1 - i];",
           RICH_EXPECTATIONS),
    Mutant("'not' does not tell conditions apart", "solve/variations.c",
           " << 8 | condition.off;", " << 8;", RICH_EXPECTATIONS),
    Mutant("one owner's objects collide", "solve/solution.c",
           " && situation.kinship != KIN_SAME_OWNER", "", RICH_EXPECTATIONS),
    Mutant("'expect ... if not' leaves an option on", "model/model.c",
           " & ~(unsigned)condition.off}", "}", RICH_EXPECTATIONS),
]

DIRECTION = [
    Mutant("an arrow touches both directions", "solve/variations.c",
           " && !rule->one_way", "", RICH_EXPECTATIONS),
    Mutant("an arrow points backwards", "solve/solution.c",
           "pair_behaviours[a * solution->model->layer_count + b]",
           "pair_behaviours[b * solution->model->layer_count + a]", RICH_EXPECTATIONS),
    Mutant("the outcome is the lower response", "solve/solution.c",
           "there > back", "there < back", RICH_EXPECTATIONS),
]

TEAMS = [
    Mutant("a group does not inherit its team", "model/groups.c",
           "groups[id].team = groups[parent].team;", "", RICH_MODEL),
    Mutant("a group may have two teams", "model/groups.c",
           "report_two_teams(builder, id, parent);", "", TWO_TEAMS),
    Mutant("having no team counts as another team", "model/model.c",
           "first == 0 || second == 0", "first == 0 && second == 0", RICH_EXPECTATIONS),
]

EVENTS = [
    Mutant("a pair belongs to its first event", "solve/events.c",
           "size_t event = model->event_count; event-- > 1;",
           "size_t event = 1; event < model->event_count; event++", PRECEDENCE),
    Mutant("a pair that fits both ways is swapped", "solve/events.c",
           "!bits_has(work->left, a) || !bits_has(work->right, b)",
           "bits_has(work->left, b) && bits_has(work->right, a)", RICH_MODEL),
]

PINS = [
    Mutant("a reserved number is given out", "model/numbers.c",
           "(!registry->reservations || registry->reservations[number].start == 0)", "true",
           RICH_MODEL),
    Mutant("a pinned number is given out again", "model/numbers.c",
           "bits_add(registry->taken, number);\n    numbering",
           "if (registry->kind == KIND_LAYER || !registry->applicants[applicant].pin.at.start)\n"
           "bits_add(registry->taken, number);\n    numbering", RICH_MODEL),
    Mutant("counted teams are not consecutive", "model/numbers.c",
           "larger(registry->applicants[i].run, 1)", "1", PRECEDENCE),
]

FINGERPRINTS = [
    Mutant("the fingerprint misses ignore flags", "solve/fingerprint.c",
           "model->groups[i].ignore", "0", FINGERPRINT),
    Mutant("the fingerprint misses conditions", "solve/fingerprint.c",
           "hashes[solution->pair_behaviours[i]]", "0", FINGERPRINT),
    Mutant("the fingerprint misses the order of an event's pair", "solve/fingerprint.c",
           " + event.is_swapped", "", FINGERPRINT),
]

ESCAPING = [
    Mutant("a file's name goes into C as it is", "emit/c/emission.c",
           "add_comment_text(&name, text_of(path_file_name(path)))",
           "buffer_add(&name, path_file_name(path))", INJECTION + "test_file_names_in_c"),
    Mutant("a label goes into C as it is", "emit/c/names.c",
           "add_comment_text(out, text_of(label))", "buffer_add(out, label)", INJECTION + "test_c"),
    Mutant("a backslash joins the lines of a comment", "base/escape.c",
           'buffer_add(out, " .");', "", INJECTION + "test_c"),
    Mutant("a backslash goes into JSON as it is", "base/escape.c",
           " || character == '\\\\'", "", INJECTION + "test_json"),
]

MUTANTS = RULES + SHAPES + CONDITIONS + DIRECTION + TEAMS + EVENTS + PINS + FINGERPRINTS + ESCAPING
