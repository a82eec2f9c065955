// Lists what one layer or shape interacts with, by outcome, as `layerc explain FILE A` does.
import { go, state } from "./address.js";
import { answerTo } from "./answers.js";
import { LAYERS, NONE, OUTCOMES, SHAPES, titleOf } from "./data.js";
import { button, html, mark, paged } from "./dom.js";
import { documentation } from "./panel.js";

/** @typedef {import("./data.js").Subject} Subject */
/** @typedef {import("./answers.js").Setting} Setting */

/**
 * @param {string} heading
 * @param {Subject} a
 * @param {Subject[]} others
 * @param {Setting} setting
 */
function listsByOutcome(heading, a, others, setting) {
    /** @type {Subject[][]} */
    const lists = OUTCOMES.map(() => []);
    others.forEach((b) => lists[answerTo({ ...setting, a, b })].push(b));
    const link = (/** @type {Subject} */ b) => button("chip", [titleOf(b)], () => {
        const needsApart = setting.apart && a.prefab === b.prefab && a !== b;
        go({ a: a.name, b: b.name, apart: needsApart ? "1" : state.apart });
    });
    const list = (/** @type {number} */ outcome) =>
        html("details", outcome === NONE ? {} : { open: "" }, [
            html("summary", {}, [mark(outcome), `${OUTCOMES[outcome]} (${lists[outcome].length})`]),
            ...paged(html("p", { class: "chips" }), lists[outcome], link, 200),
        ]);
    return [html("h3", {}, [heading]),
        ...[1, 2, 3, NONE].filter((outcome) => lists[outcome].length > 0).map(list)];
}

/**
 * @param {Subject} a
 * @param {Setting} setting
 */
export function partners(a, setting) {
    const lead = setting.directed ? "Its response to" : "With";
    const siblings = setting.apart || !a.prefab ? []
        : SHAPES.filter((shape) => shape.prefab === a.prefab && shape !== a);
    const own = siblings.length === 0 ? []
        : listsByOutcome(`${lead} the shapes of its own instance`, a, siblings, setting);
    const rest = a.prefab
        ? listsByOutcome(`${lead} the shapes of other instances`, a, SHAPES,
            { ...setting, apart: true })
        : listsByOutcome(`${lead} each layer`, a, LAYERS, setting);
    return html("article", { class: "partners" },
        [html("h2", {}, [html("bdi", {}, [titleOf(a)])]), documentation(a), ...own, ...rest]);
}
