// The Layers and Shapes tabs: the matrix or, for a few names, their lists; and the answer.
import { state } from "./address.js";
import { currentSetting } from "./answers.js";
import { toolbar } from "./controls.js";
import { LAYERS, SHAPES } from "./data.js";
import { html } from "./dom.js";
import { explanation } from "./explanation.js";
import { printedGrid } from "./grid.js";
import { Matrix } from "./matrix.js";
import { CLOSED, showAnswer, showHint } from "./panel.js";
import { partners } from "./partners.js";
import { matching, meantBy } from "./search.js";

/** @typedef {import("./data.js").Subject} Subject */

/** So few rows would make a thin strip, and read better as lists. */
const MOST_LISTS = 8;

/**
 * Shows the answer for the names in the address, or else for those that the search means.
 * @param {Subject[]} known
 * @param {(Subject | undefined)[]} searched
 * @returns {(Subject | undefined)[]} what it is about
 */
export function showChosen(known, searched = []) {
    const names = state.a === CLOSED ? [] : [state.a, state.b].filter(Boolean);
    const named = names.map((name) =>
        known.find((subject) => subject.name.toLowerCase() === name.toLowerCase()));
    const [a, b] = state.a ? named : searched;
    const lost = names.find((_, i) => !named[i]);
    if (lost) {
        showAnswer([html("p", { class: "warning" }, [`These rules have no “${lost}”.`])]);
    } else if (a) {
        const setting = currentSetting();
        showAnswer(b ? explanation({ ...setting, a, b }) : [partners(a, setting)]);
    } else {
        showHint("Why do these two collide, or not?", [
            "Choose a pair, with a click or the arrow keys, for the lines that decide it and the " +
                "edit that would change it. Click a name for all that it interacts with.",
            "The address of the page follows along, so it can be sent to someone else.",
        ]);
    }
    return [a, b];
}

/**
 * A view that is redrawn when the switches above it change.
 * @param {() => import("./dom.js").Child[]} draw
 * @param {Subject[]} known
 * @param {boolean} ofShapes
 * @returns {import("./search.js").View}
 */
export function sheetOfPairs(draw, known, ofShapes) {
    const [bar, sheet] = [toolbar(ofShapes), html("div", { class: "sheet" })];
    let drawn = "";
    const update = () => {
        const setting = JSON.stringify(currentSetting());
        if (setting !== drawn) {
            drawn = setting;
            sheet.replaceChildren(...draw());
        }
        bar.update();
        showChosen(known);
    };
    return { content: [bar.element, sheet], update };
}

/**
 * @param {string[]} words
 * @param {Subject[]} own
 * @param {Subject[]} otherwise
 */
function sideOf(words, own, otherwise) {
    const found = words.length === 0 ? own : matching(words, own);
    return found.length > 0 ? found : matching(words, otherwise);
}

/**
 * @param {import("./search.js").Search} search
 * @param {Subject[]} own LAYERS or SHAPES
 * @returns {import("./search.js").View}
 */
export function pairsView({ left, right }, own) {
    const known = own === LAYERS ? LAYERS : [...SHAPES, ...LAYERS];
    // One side of a search for shapes may name layers.
    const layers = right.length > 0 ? LAYERS : [];
    const subjects = { row: sideOf(left, own, layers), column: sideOf(right, own, layers) };
    const found = [...subjects.row, ...subjects.column];
    const [a, b] = [meantBy(left, subjects.row), meantBy(right, subjects.column)];
    if (subjects.row.length === 0 || subjects.column.length === 0) {
        return { content: [], found };
    }
    if (left.length > 0 && right.length === 0 && subjects.row.length <= MOST_LISTS) {
        const listed = [...new Set([a ?? subjects.row[0], ...subjects.row])];
        const draw = () => listed.map((subject) => partners(subject, currentSetting()));
        return sheetOfPairs(draw, known, own === SHAPES);
    }
    const [bar, matrix] = [toolbar(own === SHAPES), new Matrix(subjects)];
    return {
        content: [bar.element, matrix.scroller],
        found,
        update() {
            bar.update();
            matrix.update(...showChosen(known, b || right.length === 0 ? [a, b] : []));
        },
        press: (key) => matrix.press(key),
        printed: () => printedGrid(subjects),
    };
}
