// Looks up a pair's outcome and passages. The compiler has decided and worded them all; this only
// strings them together, in the order of ../explain_pair.c.
import { NONE, cellOf, data, stepsOf } from "./data.js";

/** @typedef {{ofShapes: boolean, apart: boolean, a: number, b: number}} Pair */

/** @param {Pair} pair */
function layersOf({ ofShapes, a, b }) {
    return ofShapes ? [data.shapes[a].layer ?? 0, data.shapes[b].layer ?? 0] : [a, b];
}

/** @param {Pair} pair */
function verdictOf(pair) {
    const [a, b] = layersOf(pair);
    const flags = pair.ofShapes
        ? (data.shapes[pair.a].flags ?? 0) | (data.shapes[pair.b].flags ?? 0) : 0;
    return data.rulings[cellOf(data.layers[a].rulings, b)][flags];
}

/** @param {Pair} pair */
function kinshipOf(pair) {
    const [a, b] = [data.shapes[pair.a], data.shapes[pair.b]];
    const together = a.prefab === b.prefab && !pair.apart && a !== b;
    const body = data.bodies[a.body ?? 0];
    const column = (b.body ?? 0) - (data.prefabs[a.prefab].firstBody ?? 0);
    const barrier = together && a.body === b.body
        ? { reasons: body.shared, edits: data.parting }
        : data.barriers[together ? cellOf(body.joints, column) : 0];
    const group = data.groups[a.group ?? 0];
    const mrca = cellOf(together ? group.together : group.apart, b.group ?? 0);
    const passThrough = Boolean(barrier.reasons || data.groups[mrca].ignore);
    return { together, barrier, mrca, passThrough };
}

/** @param {Pair} pair */
export function outcomeOf(pair) {
    return pair.ofShapes && kinshipOf(pair).passThrough ? NONE : verdictOf(pair)[0];
}

/**
 * @param {Pair} pair
 * @param {number} mrca
 */
function groupPassages(pair, mrca) {
    const shapes = [...new Set([pair.a, pair.b])].map((id) => data.shapes[id]);
    const [a, b] = [data.shapes[pair.a].group ?? 0, data.shapes[pair.b].group ?? 0];
    const mrcaTogether = cellOf(data.groups[a].together, b);
    const paths = [a, b].filter((group) => mrca !== 0 && group !== mrca)
        .map((group) => data.groups[group].paths?.[mrca] ?? data.noPath);
    return a === 0 && b === 0 ? [] : [
        ...shapes.map((shape) => shape.inGroup),
        mrcaTogether === mrca ? 0 : data.groups[mrcaTogether].local,
        ...new Set(paths),
        data.groups[mrca].asAncestor,
    ];
}

/** @typedef {(number | undefined)[]} Passages */
/** @typedef {{reasons: Passages, wish: number, edits: Passages}} Account */

/**
 * @param {Pair} pair
 * @returns {Account}
 */
function layerAccount(pair) {
    const [, reasons, wish, edits] = verdictOf(pair);
    const flagged = [...new Set(layersOf(pair))].map((layer) => data.layers[layer].flagged);
    return { reasons: [...flagged, reasons], wish, edits: [edits] };
}

/**
 * @param {Pair} pair
 * @returns {Account}
 */
function shapeAccount(pair) {
    const { together, barrier, mrca, passThrough } = kinshipOf(pair);
    const byLayers = layerAccount(pair);
    const hidden = verdictOf(pair)[0];
    if (passThrough) {
        const rest = [data.groups[mrca].ignore, ...(hidden === NONE ? byLayers.edits : [])];
        return {
            reasons: barrier.reasons ? [barrier.reasons] : groupPassages(pair, mrca),
            wish: hidden === NONE ? byLayers.wish : hidden,
            edits: [barrier.edits, ...(barrier.edits === data.parting ? [] : rest)],
        };
    }
    const onLayers = [...new Set([pair.a, pair.b])].map((shape) => data.shapes[shape].onLayer);
    const prefab = data.prefabs[data.shapes[pair.a].prefab];
    return {
        reasons: [...groupPassages(pair, mrca), ...onLayers, ...byLayers.reasons],
        wish: byLayers.wish,
        edits: together && hidden !== NONE ? [prefab.joining] : byLayers.edits,
    };
}

/** @param {Pair} pair */
function instanceRemark(pair) {
    if (!pair.ofShapes || data.shapes[pair.a].prefab !== data.shapes[pair.b].prefab) {
        return "";
    }
    return kinshipOf(pair).together ? "in one instance" : "in two instances";
}

/** @param {Pair} pair */
export function explanationOf(pair) {
    const things = pair.ofShapes ? data.shapes : data.layers;
    const [layerA, layerB] = layersOf(pair);
    const bodyName = (/** @type {number} */ id) =>
        pair.ofShapes ? data.bodies[data.shapes[id].body ?? 0].name : "";
    const names = {
        a: things[pair.a].name,
        b: things[pair.b].name,
        layer_a: data.layers[layerA].name,
        layer_b: data.layers[layerB].name,
        body_a: bodyName(pair.a),
        body_b: bodyName(pair.b),
        file: data.file,
    };
    const { reasons, wish, edits } = pair.ofShapes ? shapeAccount(pair) : layerAccount(pair);
    return {
        subjects: [things[pair.a], things[pair.b]],
        instance: instanceRemark(pair),
        outcome: outcomeOf(pair),
        reasons: stepsOf(reasons, names),
        wish,
        edits: stepsOf(edits, names),
    };
}
