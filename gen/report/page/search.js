// Reads the search box. A search is written like a rule, `player, enemy with bullet`, or as two
// names, `coin crate` or `coin and crate`. A word matches any part of a name or a label, in either
// case; in double quotes, it matches one full name and the parts inside it.

/** @typedef {import("./data.js").Named} Named */

/**
 * @param {string} word
 * @param {Named} thing
 */
export function matches(word, { name, label = "" }) {
    if (/^".+"$/.test(word)) {
        return `${name.toLowerCase()}.`.startsWith(`${word.slice(1, -1)}.`);
    }
    return word === "*" || name.toLowerCase().includes(word) || label.toLowerCase().includes(word);
}

/**
 * No words match everything.
 * @template {Named} Thing
 * @param {string[]} words
 * @param {Thing[]} things
 */
export function matching(words, things) {
    return things.filter((thing) =>
        words.length === 0 || words.some((word) => matches(word, thing)));
}

/**
 * The one thing that the words can only mean: the only match, or the only one named in full.
 * @template {Named} Thing
 * @param {string[]} words
 * @param {Thing[]} found
 * @returns {Thing | undefined}
 */
export function meantBy(words, found) {
    const word = words.length === 1 ? words[0].replace(/^"(.+)"$/, "$1") : undefined;
    const candidates = [
        found,
        found.filter(({ name }) => name.toLowerCase() === word),
        found.filter(({ name, label }) =>
            label?.toLowerCase() === word || name.toLowerCase().endsWith(`.${word}`)),
    ];
    return word === undefined ? undefined : candidates.find((list) => list.length === 1)?.[0];
}

/**
 * Parts a phrase at its spaces, but for those inside a label.
 * @param {string} phrase
 * @param {Named[]} things
 * @returns {string[]}
 */
function wordsOf(phrase, things) {
    const pieces = phrase.split(/\s+/).filter(Boolean);
    const words = [];
    while (pieces.length > 0) {
        let word = pieces.shift() ?? "";
        while (pieces[0] && things.some((thing) => matches(`${word} ${pieces[0]}`, thing))) {
            word += ` ${pieces.shift()}`;
        }
        words.push(word);
    }
    return words.filter((word) => words.length === 1 || word !== "and");
}

/**
 * @param {string} text
 * @param {Named[]} things whose labels may hold spaces, and even "with"
 * @returns {Search}
 */
export function parseSearch(text, things) {
    const words = text.toLowerCase().replaceAll("->", " with ").split(",")
        .flatMap((phrase) => wordsOf(phrase, things));
    const middle = words.indexOf("with", 1);
    if (middle > 0) {
        return { left: words.slice(0, middle), right: words.slice(middle + 1) };
    }
    const isPair = words.length === 2 && !text.includes(",");
    return isPair ? { left: [words[0]], right: [words[1]] } : { left: words, right: [] };
}

/** @typedef {{left: string[], right: string[]}} Search */

/** @param {Search} search */
export function allWords({ left, right }) {
    return [...left, ...right];
}

/**
 * What a tab shows. It is built anew when the tab or the search changes, and `update` is called
 * then and after every other change of state. `press` says whether it has used the key.
 * @typedef {object} View
 * @property {import("./dom.js").Child[]} content
 * @property {Named[]} [found] what the search found, if that may be of another tab's kind
 * @property {() => void} [update]
 * @property {(key: string) => boolean} [press]
 * @property {() => HTMLElement} [printed] what goes on paper in place of the content
 */
