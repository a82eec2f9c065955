// The data that ../data.c writes, and how to read it. Things refer to each other by their index in
// these arrays, and a field that would be 0 is left out. "A passage" and "a row" are indexes in
// those two pools.

/** @typedef {{name: string, label?: string, doc?: string, number?: number}} Named */
/**
 * A layer or a shape. Only a shape has a prefab. It `adds` flags to those of its layer, and its
 * last three fields are passages.
 * @typedef {Named & {layer?: number, prefab?: number, body?: number, group?: number,
 *     adds?: number, onLayer?: number, inGroup?: number, inTeam?: number}} Subject
 */
/**
 * `rulings` and `events` are rows over the layers; the latter holds twice the event, plus 1 if the
 * pair is swapped. `flagged` is a passage. The masks are there while they fit in 64 bits.
 * @typedef {Subject & {flags?: number, rulings?: number, events?: number, flagged?: number,
 *     category?: string, collide?: string, sense?: string, flow?: string}} Layer
 */
/** @typedef {Named & {query?: number, mask?: string, members: number}} LayerSet */
/**
 * `together` and `apart` are rows of MRCAs, for a group that has shapes, and `paths` has a passage
 * for each of those. `ignore` is the passage that gets round the flag; `regroups` says that it
 * does so by moving a shape.
 * @typedef {Named & {parents: number[], team?: number, asAncestor: number, ignore?: number,
 *     regroups?: number, local?: number, together?: number, apart?: number,
 *     paths?: Record<number, number>}} Group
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
/**
 * What the rules say of a pair of layers. `verdicts` is a row over each setting of the `options`
 * that matter and each kinship. `others` is a row of passages, over each case and each answer.
 * @typedef {[options: number, verdicts: number, others: number]} Ruling
 */
/**
 * @typedef {[answer: number, reasons: number, direction: number, wish: number, edits: number]}
 *     Verdict
 */
/**
 * A line of the outline in explain/outline.c. `when` and `unless` have a bit for each fact.
 * @typedef {{section: Section, passage: string, when?: number, unless?: number}} OutlineEntry
 * @typedef {"reasons" | "event" | "others" | "edits"} Section
 */
/** @typedef {[layer: number, columns: number, letters: number]} MatrixRow */
/**
 * @typedef {object} Data
 * @property {string} file
 * @property {string} fingerprint
 * @property {OutlineEntry[]} outline
 * @property {string[]} facts
 * @property {{name: string, reason?: number}[]} kinships neutral, and those that rules ask about
 * @property {(Named & {on?: number})[]} options
 * @property {number} [oneWay] some rule has a direction
 * @property {(Named & {passages: number[]})[]} events with a passage for each order
 * @property {Layer[]} layers
 * @property {LayerSet[]} sets
 * @property {Group[]} groups
 * @property {number[]} parentsFirst
 * @property {Subject[]} shapes
 * @property {BodyRecord[]} bodies
 * @property {Prefab[]} prefabs
 * @property {Part[]} parts
 * @property {{reasons?: number, edits?: number}[]} barriers
 * @property {number} parting the passage on two shapes of one body
 * @property {number} noPath the passage for a group whose `paths` were left out
 * @property {Ruling[]} rulings
 * @property {Verdict[][]} verdicts for each case: the flags that shapes add, and the direction
 * @property {[text: number, place: number, line: number, condition: number][][]} passages
 * @property {[path: number, line: number, quote: number, matrixRow?: MatrixRow][]} places
 * @property {string[]} texts
 * @property {number[][]} rows
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const OUTCOMES = ["none", "collision", "fluid", "sensor"];
export const NONE = 0;

/** Without the gaps that unused numbers leave. */
export const LAYERS = data.layers.filter((layer) => layer.name);
export const SHAPES = data.shapes.slice(1);

/** @param {number} [flags] */
export function flagWords(flags = 0) {
    return [flags & 2 ? "sensor" : "", flags & 1 ? "fluid" : ""].filter(Boolean);
}

/** @param {Named} thing */
export function titleOf(thing) {
    return thing.label || thing.name;
}

/** @type {Map<number, number[]>} */
const expandedRows = new Map();
const ROWS_KEPT = 512;

/**
 * A row is stored with -N for N more copies of the value before.
 * @param {number} row
 */
export function valuesOf(row) {
    let values = expandedRows.get(row);
    if (!values) {
        values = data.rows[row].flatMap((value, i, runs) =>
            value < 0 ? Array(-value).fill(runs[i - 1]) : value);
        if (expandedRows.size >= ROWS_KEPT) {
            expandedRows.clear();
        }
        expandedRows.set(row, values);
    }
    return values;
}

/**
 * @param {number | undefined} row
 * @param {number} [column]
 */
export function cellOf(row, column = 0) {
    return row ? valuesOf(row)[column] : 0;
}

/**
 * @typedef {object} Step
 * @property {string} text
 * @property {string} place
 * @property {string} quote
 * @property {MatrixRow} [matrixRow] if that is what is quoted
 * @property {string} line a statement to add
 * @property {string} condition the situation that the step is about
 */

/**
 * @param {(number | undefined)[]} passages
 * @param {Record<string, string>} names what to put for each placeholder
 * @returns {Step[]}
 */
export function stepsOf(passages, names = {}) {
    const filled = (/** @type {number} */ text) =>
        data.texts[text].replace(/\$\{(\w+)\}/g, (_, key) => names[key]);
    const steps = passages.flatMap((passage) => data.passages[passage ?? 0]);
    return steps.map(([text, place, line, condition]) => {
        const [path, lineNumber, quote, matrixRow] = data.places[place];
        return {
            text: filled(text),
            place: place ? `${data.texts[path]}:${lineNumber}` : "",
            quote: place ? data.texts[quote] : "",
            matrixRow,
            line: filled(line),
            condition: data.texts[condition],
        };
    });
}
