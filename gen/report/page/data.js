// The data that data.c writes. Arrays are indexed by the numbers of the generated header, and a
// field that would be 0 is left out. "A passage" and "a row" are numbers in those two pools.

/** @typedef {{name: string, label?: string, doc?: string}} Named */
/**
 * `rulings` is a row, `flagged` a passage. The masks are there while they fit in 64 bits.
 * @typedef {Named & {flags?: number, rulings: number, flagged?: number, category?: string,
 *     collide?: string, sense?: string, flow?: string}} Layer
 */
/** @typedef {Named & {query?: number, mask?: string, members: number}} LayerSet */
/**
 * `together` and `apart` are rows of MRCAs, for a group that has shapes. The rest are passages;
 * `ignore` is the one that lifts the flag, and `paths` has one for each of those MRCAs.
 * @typedef {Named & {parents: number[], asAncestor: number, ignore?: number, local?: number,
 *     together?: number, apart?: number, paths?: Record<number, number>}} Group
 */
/**
 * @typedef {Named & {layer?: number, group?: number, flags?: number, prefab: number,
 *     body?: number, onLayer: number, inGroup?: number}} Shape
 */
/**
 * `joints` is a row of barriers, over the bodies of its prefab.
 * @typedef {{name: string, shared?: number, joints?: number}} BodyRecord
 */
/**
 * @typedef {{firstPart?: number, endPart: number, firstBody?: number, joints?: number,
 *     joining?: number}} Prefab
 */
/**
 * Its parent is `up` parts before it.
 * @typedef {Named & {kind: string, group?: string, up?: number, shape?: number}} Part
 */
/** @typedef {[outcome: number, reasons: number, wish: number, edits: number]} Verdict */
/**
 * @typedef {object} Data
 * @property {string} file
 * @property {string} fingerprint
 * @property {Layer[]} layers
 * @property {LayerSet[]} sets
 * @property {Group[]} groups
 * @property {number[]} parentsFirst
 * @property {Shape[]} shapes
 * @property {BodyRecord[]} bodies
 * @property {Prefab[]} prefabs
 * @property {Part[]} parts
 * @property {{reasons?: number, edits?: number}[]} barriers
 * @property {number} parting the passage on two shapes of one body
 * @property {number} noPath the passage for a group whose `paths` were left out
 * @property {Verdict[][]} rulings for a pair of layers, by the flags that two shapes add
 * @property {[text: number, place: number, line: number][][]} passages
 * @property {[path: number, line: number, quote: number][]} places
 * @property {string[]} texts
 * @property {number[][]} rows
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const OUTCOMES = ["none", "collision", "fluid", "sensor"];
export const NONE = 0;

/** @param {number} [flags] */
export function flagWords(flags = 0) {
    return [flags & 2 ? "sensor" : "", flags & 1 ? "fluid" : ""].filter(Boolean);
}

/**
 * The numbers that are in use.
 * @param {Named[]} things
 */
export function idsOf(things) {
    return things.flatMap((thing, id) => (thing.name ? [id] : []));
}

/** @param {Named} thing */
export function titleOf(thing) {
    return thing.label || thing.name;
}

/** @type {Map<number, number[]>} */
const expandedRows = new Map();
const ROWS_KEPT = 512;

/**
 * @param {number | undefined} row
 * @param {number} column
 */
export function cellOf(row, column) {
    if (!row) {
        return 0;
    }
    let values = expandedRows.get(row);
    if (!values) {
        values = data.rows[row].flatMap((value, i, runs) =>
            value < 0 ? Array(-value).fill(runs[i - 1]) : value);
        if (expandedRows.size >= ROWS_KEPT) {
            expandedRows.clear();
        }
        expandedRows.set(row, values);
    }
    return values[column];
}

/** @typedef {{text: string, place: string, quote: string, line: string}} Step */

/**
 * @param {(number | undefined)[]} passages
 * @param {Record<string, string>} names what to put for each placeholder
 * @returns {Step[]}
 */
export function stepsOf(passages, names = {}) {
    const filled = (/** @type {number} */ text) =>
        data.texts[text].replace(/\$\{(\w+)\}/g, (_, key) => names[key]);
    return passages.flatMap((passage) => data.passages[passage ?? 0]).map(([text, place, line]) => {
        const [path, lineNumber, quote] = data.places[place];
        return {
            text: filled(text),
            place: place ? `${data.texts[path]}:${lineNumber}` : "",
            quote: place ? data.texts[quote] : "",
            line: filled(line),
        };
    });
}
