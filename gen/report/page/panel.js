// The panel beside the view.
import { explanationOf } from "./answers.js";
import { OUTCOMES, titleOf } from "./data.js";
import { byId, html, mark } from "./dom.js";

/** @param {import("./dom.js").Child[]} children none hides the panel */
export function fillPanel(children) {
    byId("panel").replaceChildren(...children);
    byId("panel").scrollTop = 0;
}

/**
 * @param {string} title
 * @param {string[]} paragraphs
 */
export function showHint(title, paragraphs) {
    fillPanel([html("h2", {}, [title]),
        ...paragraphs.map((text) => html("p", { class: "hint" }, [text]))]);
}

/**
 * Sets what stands in single quotes as code.
 * @param {string} text
 */
function sentence(text) {
    const pieces = text.split(/'([\w. ]+)'/);
    pieces[0] = pieces[0].charAt(0).toUpperCase() + pieces[0].slice(1);
    return html("p", {}, pieces.map((piece, i) => (i % 2 ? html("code", {}, [piece]) : piece)));
}

/** @param {import("./data.js").Step} step */
export function quotation({ place, quote }) {
    return html("figure", {}, [html("figcaption", {}, [place]), html("pre", {}, [quote])]);
}

/**
 * @param {string} style
 * @param {import("./data.js").Step[]} steps
 */
function stepList(style, steps) {
    return html("ol", { class: style }, steps.map((step) => html("li", {}, [
        sentence(step.text),
        step.place ? quotation(step) : "",
        step.line ? html("pre", { class: "added" }, [step.line]) : "",
    ])));
}

/** @param {import("./data.js").Named} thing */
export function documentation({ name, doc }) {
    return doc ? html("p", { class: "doc" }, [html("code", {}, [name]), ` ${doc}`]) : "";
}

/** @param {import("./answers.js").Pair} pair */
export function showExplanation(pair) {
    const { subjects, instance, outcome, reasons, wish, edits } = explanationOf(pair);
    const [a, b] = subjects.map((subject) => html("bdi", {}, [titleOf(subject)]));
    fillPanel([
        html("h2", {}, [a, html("span", { class: "quiet" }, [" with "]), b]),
        html("p", { class: "verdict" }, [
            mark(outcome),
            html("strong", {}, [OUTCOMES[outcome]]),
            html("span", { class: "quiet" }, [instance]),
        ]),
        ...[...new Set(subjects)].map(documentation),
        html("h3", {}, ["Why"]),
        stepList("reasons", reasons),
        html("h3", {}, [`To make it ${OUTCOMES[wish]}`]),
        stepList("edits", edits),
    ]);
}
