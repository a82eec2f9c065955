// As answers.c. It leaves out each field that is 0.
import { readFileSync } from "node:fs";
import * as game from "./game.mjs";

const FIELDS = ["shape", "layer", "group", "sensor", "fluid", "instance", "owner"];
const objectOf = (numbers) =>
    Object.fromEntries(FIELDS.map((field, i) => [field, numbers[i]]).filter(([, value]) => value));

function answer(line) {
    const n = line.split(" ").map(Number);
    const [a, b] = [objectOf(n), objectOf(n.slice(7))];
    const [shape, layer, group] = n;
    const [toggled, options, set] = n.slice(14);
    const flags = game.ignoreFlags();
    flags[toggled] = !flags[toggled];
    const event = game.layerEvent(layer, n[8]);
    const names = [game.layerName(layer), game.groupName(group), game.shapeName(shape),
        game.setName(set), game.eventName(event.id)];
    return [
        game.objectOutcome(a, b, flags, options), game.objectResponse(a, b, flags, options),
        game.objectOutcome(a, b), game.layerPair(layer, n[8]), game.layerResponse(layer, n[8]),
        event.id, Number(event.swapped), Number(game.inSet(set, layer)), game.groupTeam(group),
        game.shapePair(shape, n[5], n[7], n[12]), names.join(","),
        game.findLayer(names[0].toUpperCase()) ?? -1, game.findShape(names[2]) ?? -1,
    ].join(" ");
}

console.log([game.FINGERPRINT, game.NUM_LAYERS, game.NUM_SETS, game.NUM_GROUPS, game.NUM_SHAPES,
    game.DEFAULT_OPTIONS].join(" "));
console.log(readFileSync(0, "utf8").trim().split("\n").map(answer).join("\n"));
