"""Reads and writes Unreal's collision settings, with none of layerc's code or data."""

import csv
import json
import re
from pathlib import Path
from typing import Dict, List, NamedTuple, Set, Tuple, Union

from support import harness

SECTION = "[/Script/Engine.CollisionProfile]\n"
TRACES = ["Visibility", "Camera"]
TYPES = ["WorldStatic", "WorldDynamic", "Pawn", "PhysicsBody", "Vehicle", "Destructible"]
OUTCOMES = ["none", "sensor", "collision"]
LEVELS = {"Ignore": 0, "Overlap": 1, "Block": 2}
ENABLED = {"-": "NoCollision", "Q": "QueryOnly", "QP": "QueryAndPhysics"}

# A digit is the level of the response to each of TYPES and then TRACES.
BUILT_IN = """
NoCollision - WorldStatic 22222200           BlockAll QP WorldStatic 22222222
OverlapAll Q WorldStatic 11111111            BlockAllDynamic QP WorldDynamic 22222222
OverlapAllDynamic Q WorldDynamic 11111111    IgnoreOnlyPawn Q WorldDynamic 22020222
OverlapOnlyPawn Q WorldDynamic 22121220      Pawn QP Pawn 22222202
Spectator Q Pawn 20000000                    CharacterMesh Q Pawn 22020202
PhysicsActor QP PhysicsBody 22222222         Destructible QP Destructible 22222222
InvisibleWall QP WorldStatic 22222202        InvisibleWallDynamic QP WorldDynamic 22222202
Trigger Q WorldDynamic 11111101              Ragdoll QP PhysicsBody 22022202
Vehicle QP Vehicle 22222222                  UI Q WorldDynamic 11111121
"""

Pairs = Dict[Tuple[str, str], str]


class Profile(NamedTuple):
    enabled: str
    type: str
    responses: Dict[str, int]


class Channel(NamedTuple):
    slot: int
    is_trace: bool
    default: int


def field(line: str, name: str, default: str = "") -> str:
    match = re.search(rf'[(,]{name}=(?:"((?:[^"\\]|\\.)*)"|(\w+))', line)
    return re.sub(r"\\(.)", r"\1", match[1] or match[2] or "") if match else default


def level(text: str, name: str) -> int:
    return LEVELS[field(text, name, "ECR_Block")[4:]]


def responses(line: str) -> Dict[str, int]:
    items = re.findall(r'\(Channel="[^)]*\)', line)
    return {field(item, "Channel"): level(item, "Response") for item in items}


class Config:
    """It knows only lines as the editor writes them."""

    def __init__(self, text: str) -> None:
        self.channels = {name: Channel(0, name in TRACES, 2) for name in TYPES + TRACES}
        self.profiles = {
            name: Profile(ENABLED[enabled], kind, dict(zip(TYPES + TRACES, map(int, digits))))
            for name, enabled, kind, digits in re.findall(r"(\w+) (\S+) (\w+) (\d+)", BUILT_IN)}
        edits: Dict[str, Dict[str, int]] = {}
        for key, line in re.findall(r"(?m)^([-+]\w+)=(.*)", text):
            name = field(line, "Name")
            if key == "-Profiles":
                del self.profiles[name]
            elif key == "+Profiles":
                self.profiles[name] = Profile(field(line, "CollisionEnabled"),
                                              field(line, "ObjectTypeName"), responses(line))
            elif key == "+EditProfiles":
                edits.setdefault(name, responses(line))
            elif key == "+DefaultChannelResponses":
                self.channels[name] = Channel(int(field(line, "Channel")[20:]),
                                              field(line, "bTraceType") == "True",
                                              level(line, "DefaultResponse"))
        for name, profile in self.profiles.items():
            profile.responses.update(edits.get(name, {}))

    def response(self, name: str, channel: str) -> int:
        profile = self.profiles[name]
        listed = profile.responses.get(channel, self.channels[channel].default)
        return 0 if profile.enabled == "NoCollision" else listed

    def outcome(self, a: str, b: str) -> str:
        first, second = self.profiles[a], self.profiles[b]
        lower = min(self.response(a, second.type), self.response(b, first.type))
        needs = ["Query", "Physics"][:lower]
        can = any(word in first.enabled and word in second.enabled for word in needs)
        return OUTCOMES[lower if can else 0]

    def pairs(self) -> Pairs:
        return {(a, b): self.outcome(a, b) for a in self.profiles for b in self.profiles}

    def traces(self) -> Dict[str, Set[str]]:
        """Those that find anything."""
        found = {name: {title for title, profile in self.profiles.items()
                        if self.response(title, name) and "Query" in profile.enabled}
                 for name, channel in self.channels.items() if channel.is_trace}
        return {name: titles for name, titles in found.items() if titles}


def response_list(levels: Dict[str, str]) -> str:
    items = ",".join(f'(Channel="{name}",Response=ECR_{word})' for name, word in levels.items())
    return f"CustomResponses=({items})" if items else "CustomResponses="


def profile_line(name: str, kind: str = "WorldDynamic", enabled: str = "QueryAndPhysics",
                 **levels: str) -> str:
    return (f'+Profiles=(Name="{name}",CollisionEnabled={enabled},bCanModify=True,'
            f'ObjectTypeName="{kind}",{response_list(levels)},HelpMessage="Needs description")\n')


def edit_line(name: str, **levels: str) -> str:
    return f'+EditProfiles=(Name="{name}",{response_list(levels)})\n'


def channel_line(slot: int, name: str, default: str = "Block", is_trace: bool = False) -> str:
    return (f"+DefaultChannelResponses=(Channel=ECC_GameTraceChannel{slot},DefaultResponse="
            f'ECR_{default},bTraceType={is_trace},bStaticObject=False,Name="{name}")\n')


class ProjectTest(harness.TestCase):
    """A test with a project in the folder `game`."""

    def ini(self) -> Path:
        return self.folder / "game/Config/DefaultEngine.ini"

    def put(self, contents: Union[str, bytes]) -> None:
        self.write("game/Config/DefaultEngine.ini", contents)

    def get(self) -> str:
        return self.ini().read_bytes().decode()

    def state(self) -> Tuple[bytes, int, int]:
        return self.ini().read_bytes(), self.ini().stat().st_ino, self.ini().stat().st_mtime_ns

    def export(self, rules: str, *options: str, status: int = 0) -> harness.Result:
        self.write("game.layers", rules)
        return self.layerc("export", "unreal", "game.layers", "game", *options, status=status)

    def compiled(self) -> Tuple[Pairs, Dict[str, Set[str]]]:
        """The pairs and queries of game.layers, by Unreal's names for the layers."""
        data = json.loads(self.layerc("json", "game.layers").stdout)
        titles = [layer.get("label") or layer["name"] for layer in data["layers"]]
        table = self.layerc("table", "game.layers", "--format", "csv").stdout
        rows: List[List[str]] = list(csv.reader(table.splitlines()))[1:]
        return ({(a, b): cell for a, row in zip(titles, rows) for b, cell in zip(titles, row[1:])},
                {each["name"]: {titles[number] for number in each["layers"]}
                 for each in data["sets"] if each["query"]})

    def round_trip(self) -> str:
        """Imports, sees that exporting the rules touches nothing, and returns them."""
        before = self.state()
        text = self.layerc("import", "unreal", "game", "--strict").stdout
        self.export(text, "--strict")
        self.assertEqual(self.state(), before)
        return text

    def assert_imports_rightly(self) -> str:
        text = self.round_trip()
        config = Config(self.get())
        self.assertEqual(self.compiled(), (config.pairs(), config.traces()))
        return text

    def assert_exports_rightly(self, rules: str) -> Config:
        """The project then has the rules' pairs, and those that they do not name are unchanged."""
        before = Config(self.get())
        self.export(rules)
        after = Config(self.get())
        pairs, queries = self.compiled()
        expected = {**before.pairs(), **pairs}
        self.assertEqual({pair: after.outcome(*pair) for pair in expected}, expected)
        declared = {a for a, _ in pairs}
        for name, members in queries.items():
            self.assertEqual(after.traces()[name] & declared, members)
        self.assertEqual({name: after.channels[name] for name in before.channels}, before.channels)
        self.assertEqual(self.export(rules, "--check").stdout, "")
        return after
