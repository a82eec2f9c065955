"""Reads `layerc pack --json` for rules/game.layers, as a game's tool would."""

import json
import sys

packing = json.load(sys.stdin)
words = {entry["name"]: (int(entry["category"], 16), int(entry["mask"], 16))
         for entry in packing["layers"] + packing["queries"]}


def passes(a: str, b: str) -> bool:
    return bool(words[a][0] & words[b][1] and words[b][0] & words[a][1])


assert packing["rule"] == "and" and packing["lower_bound"] <= packing["bits"]
assert words["shot"][0] == 0x100
assert passes("coin", "player") and not passes("coin", "enemy")
assert passes("sight", "world") and not passes("sight", "water")
