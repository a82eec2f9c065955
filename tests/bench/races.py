"""Turns what bench_race measured into tables."""

from figures import judged, table

# Nanoseconds per pair, by compiler, race and contender.
Times = dict[str, dict[str, dict[str, float]]]

ORDERS = ("random", "predictable")
SKIPPED = "skipped: not installed"

CONTENDERS = (
    ("a bare byte table", "layers", "table"),
    ("`game_layer_pair`", "layers", "layer"),
    ("Jolt's table, by virtual call", "layers", "jolt"),
    ("Jolt's table, inlined", "layers", "jolt inlined"),
    ("Box2D's `b2ContactFilter`", "layers", "box2d"),
    ("96 shapes: the walk", "few", "walk"),
    ("96 shapes: `game_shape_pair`", "few", "shape"),
    ("96 shapes: `game_object_pair`", "few", "object"),
    ("1,200 shapes: the walk", "many", "walk"),
    ("1,200 shapes: `game_shape_pair`", "many", "shape"),
    ("1,200 shapes: `game_object_pair`", "many", "object"),
    ("groups and no prefabs: the walk", "grouped", "walk"),
    ("groups and no prefabs: `game_object_pair`", "grouped", "object"),
    ("teams: by hand", "teams", "hand"),
    ("teams: `game_object_pair`", "teams", "object"),
)

# Ours, the other, and the least speed-up that is aimed at on random pairs.
COMPARISONS = (
    ("`game_layer_pair` over the byte table", "layers", "layer", "table", 1 / 1.1),
    ("over Jolt's, by virtual call", "layers", "layer", "jolt", 3.5),
    ("over Jolt's, inlined", "layers", "layer", "jolt inlined", 3.5),
    ("over Box2D's", "layers", "layer", "box2d", 0),
    ("`game_shape_pair` over the walk, 96 shapes", "few", "shape", "walk", 12),
    ("1,200 shapes", "many", "shape", "walk", 8),
    ("`game_object_pair` over the walk, 96 shapes", "few", "object", "walk", 3),
    ("1,200 shapes", "many", "object", "walk", 3),
    ("groups and no prefabs", "grouped", "object", "walk", 3),
    ("`game_object_pair` over teams by hand", "teams", "object", "hand", 3.5),
)
# The same for predictable pairs, where there is one.
PREDICTABLE_TARGETS = {"grouped predictable": 1, "teams predictable": 0.5}


def lookup_tables(times: Times) -> str:
    columns = [(compiler, order) for order in ORDERS for compiler in times]
    head = [f"{compiler}, {order}" for compiler, order in columns]

    def time(compiler: str, race: str, name: str) -> str:
        found = times[compiler][race]
        return f"{found[name]:.2f}" if name in found else SKIPPED

    def speed_up(compiler: str, race: str, ours: str, other: str, target: float) -> str:
        found = times[compiler][race]
        if other not in found:
            return SKIPPED
        ratio = found[other] / found[ours]
        least = target if race.endswith("random") else PREDICTABLE_TARGETS.get(race, 0)
        return judged(f"{ratio:.2f}", ratio >= least)

    absolute = [[label] + [time(compiler, f"{race} {order}", name) for compiler, order in columns]
                for label, race, name in CONTENDERS]
    relative = [[label, f"{target:.2g}" if target else ""]
                + [speed_up(compiler, f"{race} {order}", ours, other, target)
                   for compiler, order in columns]
                for label, race, ours, other, target in COMPARISONS]
    return (table(["Nanoseconds per pair", *head], absolute) + "\n"
            + table(["Speed-up", "Target", *head], relative))


def batch_table(times: Times, function: str) -> str:
    columns = [(compiler, layers) for layers in (32, 100) for compiler in times]
    lengths = sorted({int(title.split()[-1]) for races in times.values() for title in races})

    def speed_up(compiler: str, layers: int, order: str, length: int) -> str:
        loops = dict(times[compiler][f"{function} {layers} {order} {length}"])
        ours = loops.pop("batch")
        ratio = round(min(loops.values()) / ours, 2)
        long_target = 1.5 if layers <= 32 else 1.8
        return judged(f"{ratio:.2f}", ratio >= (long_target if length >= 256 else 1))

    rows = [[f"{length:,}"] + [" / ".join(speed_up(*column, order, length) for order in ORDERS)
                               for column in columns] for length in lengths]
    return table([f"Pairs in a call of `layerc_batch_{function}`"]
                 + [f"{layers} layers, {compiler}" for compiler, layers in columns], rows)


def batch_tables(times: Times) -> str:
    return batch_table(times, "outcomes") + "\n" + batch_table(times, "interacting")
