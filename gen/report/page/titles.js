// Shortens titles to fit a space. It keeps the parts that tell a title from the others in its
// list, so `enemy_projectile_fire_large` and `enemy_projectile_ice_large` stay different.
import { html } from "./dom.js";

/** So much of a word that differs is worth more than the start of the title. */
const WORD_LETTERS = 12;

const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
ruler.font = `600 13px ${getComputedStyle(document.body).fontFamily}`;

/** @param {string} text */
export function widthOf(text) {
    return ruler.measureText(text).width;
}

/**
 * How many of the sorted titles begin with `prefix`.
 * @param {string[]} sorted
 * @param {string} prefix
 */
function countStarting(sorted, prefix) {
    const firstFrom = (/** @type {string} */ text) => {
        let [low, high] = [0, sorted.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            [low, high] = sorted[middle] < text ? [middle + 1, high] : [low, middle];
        }
        return low;
    };
    return firstFrom(`${prefix}\uffff`) - firstFrom(prefix);
}

/**
 * The positions of the letters, most telling first: those where other titles branch off, then the
 * rest of their words, then the rest from the start.
 * @param {string[]} letters
 * @param {string[]} sorted
 */
function byImportance(letters, sorted) {
    const counts = ["", ...letters].map((_, i) =>
        countStarting(sorted, letters.slice(0, i).join("")));
    const positions = letters.map((_, i) => i);
    const branches = positions.filter((i) => counts[i + 1] < counts[i]);
    let wordCount = 0;
    const words = letters.map((letter) => (/[_. ]/.test(letter) ? -++wordCount : wordCount));
    const costs = positions.map((i) => Math.min(WORD_LETTERS + i,
        ...branches.filter((at) => words[at] === words[i]).map((at) => Math.abs(i - at))));
    return positions.sort((i, j) => costs[i] - costs[j]);
}

/**
 * @param {string[]} titles all that may be shown together
 * @param {number} room in pixels
 * @returns {(title: string) => string}
 */
export function shortener(titles, room) {
    /** @type {string[] | undefined} */
    let sorted;
    /** @type {Map<string, string>} */
    const known = new Map();
    const shorten = (/** @type {string} */ title) => {
        const letters = [...title];
        const order = byImportance(letters, sorted ??= [...titles].sort());
        const kept = letters.map(() => "…");
        let best = "…";
        for (const position of order) {
            kept[position] = letters[position];
            const longer = kept.join("").replace(/…+/g, "…");
            if (widthOf(longer) > room) {
                break;
            }
            best = longer;
        }
        known.set(title, best);
        return best;
    };
    return (title) => known.get(title) ?? (widthOf(title) <= room ? title : shorten(title));
}
