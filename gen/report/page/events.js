// The Events tab: the pairs that each event holds, in its order, and their answers.
import { go } from "./address.js";
import { answerTo, currentSetting } from "./answers.js";
import { LAYERS, OUTCOMES, data, stepsOf, titleOf, valuesOf } from "./data.js";
import { button, chip, html, mark, paged } from "./dom.js";
import { quotation } from "./explanation.js";
import { sheetOfPairs } from "./pairs.js";
import { documentation } from "./panel.js";
import { allWords, matching } from "./search.js";

/** For each event, its pairs, each as one number: there may be millions. */
function pairsByEvent() {
    /** @type {number[][]} */
    const pairs = data.events.map(() => []);
    data.layers.forEach((layer, a) => valuesOf(layer.events ?? 0).forEach((event, b) => {
        if (event > 0 && event % 2 === 0) {
            pairs[event / 2].push(a * data.layers.length + b);
        }
    }));
    return pairs;
}

/** @param {number} pair */
function pairLink(pair) {
    const { length } = data.layers;
    const [a, b] = [data.layers[Math.floor(pair / length)], data.layers[pair % length]];
    const setting = currentSetting();
    const answer = answerTo({ ...setting, a, b });
    const text = `${titleOf(a)} ${setting.directed ? "→" : "with"} ${titleOf(b)}`;
    const link = button("chip pair", [mark(answer), text], () => go({ a: a.name, b: b.name }));
    link.title = OUTCOMES[answer];
    return link;
}

/**
 * @param {import("./search.js").Search} search
 * @returns {import("./search.js").View}
 */
export function eventsView(search) {
    const pairs = pairsByEvent();
    const card = (/** @type {typeof data.events[0]} */ event) =>
        html("article", { class: "card" }, [
            html("h2", {}, [titleOf(event), " ", chip(`number ${event.number}`)]),
            documentation(event),
            ...stepsOf([event.passages[0]]).map(quotation),
            ...paged(html("p", { class: "chips" }), pairs[event.number ?? 0], pairLink),
        ]);
    const found = matching(allWords(search), data.events.slice(1));
    return sheetOfPairs(() => paged(html("div", { class: "cards" }), found, card), LAYERS, false);
}
