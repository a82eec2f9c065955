"""Seeded projects, for the property tests."""

import random

from profiles import (LEVELS, SECTION, TRACES, TYPES, channel_line, edit_line, profile_line)

ENABLED = ["QueryAndPhysics"] * 4 + ["QueryOnly", "QueryOnly", "PhysicsOnly", "NoCollision"]


def random_project(chance: random.Random) -> str:
    types = [f"Type{i}" for i in range(chance.randrange(4))]
    traces = [f"Trace{i}" for i in range(chance.randrange(3))]
    slots = chance.sample(range(1, 9), 5)
    lines = [channel_line(slot, name, chance.choice(list(LEVELS)), name in traces)
             for slot, name in zip(slots, types + traces)]
    channels = TYPES + TRACES + types + traces
    own = [f"Own{i}" for i in range(chance.randrange(7))]
    for name in own + chance.sample(["Pawn", "UI", "BlockAll"], 1):
        levels = {each: chance.choice(list(LEVELS)) for each in chance.sample(channels, 4)}
        lines.append(profile_line(name, chance.choice(TYPES + types), chance.choice(ENABLED),
                                  **levels))
    for name in chance.sample(own + ["Pawn", "Trigger", "Ragdoll"], 2):
        lines.append(edit_line(name, **{chance.choice(channels): chance.choice(list(LEVELS))}))
    chance.shuffle(lines)
    return SECTION + "".join(lines)
