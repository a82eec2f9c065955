// A search is written like a rule: `player, enemy with bullet`. Each word matches any part of a
// name or a label, in either case; or, in double quotes, one full name and the parts inside it.

/** @typedef {(thing: import("./data.js").Named) => boolean} Matcher */

/**
 * @param {string} word
 * @param {import("./data.js").Named} thing
 */
function matches(word, { name, label = "" }) {
    if (/^".+"$/.test(word)) {
        return `${name.toLowerCase()}.`.startsWith(`${word.slice(1, -1)}.`);
    }
    return word === "*" || name.toLowerCase().includes(word) || label.toLowerCase().includes(word);
}

/**
 * @param {string} list
 * @returns {Matcher}
 */
function matcherOf(list) {
    const words = list.split(",").map((word) => word.trim()).filter(Boolean);
    return (thing) => words.length === 0 || words.some((word) => matches(word, thing));
}

/** @param {string} text */
export function parseSearch(text) {
    const [left, right = ""] = text.toLowerCase().split(/\swith(?:\s|$)/);
    const [rows, columns] = [matcherOf(left), matcherOf(right)];
    /** @type {Matcher} */
    const either = (thing) => rows(thing) || (right.trim() !== "" && columns(thing));
    return { isEmpty: text.trim() === "", rows, columns, either };
}

/** @typedef {ReturnType<typeof parseSearch>} Search */

/**
 * What a view is given.
 * @typedef {object} Context
 * @property {HTMLElement} view to fill
 * @property {Search} search
 * @property {(tab: string, search: string) => void} go
 */
