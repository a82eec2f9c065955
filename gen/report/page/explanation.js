// Sets out the explanation of one pair.
import { go } from "./address.js";
import { explanationOf } from "./answers.js";
import { OUTCOMES, data, titleOf, valuesOf } from "./data.js";
import { button, html, mark } from "./dom.js";
import { documentation } from "./panel.js";

/** @typedef {import("./answers.js").Question} Question */
/** @typedef {import("./data.js").Step} Step */

/**
 * Sets what stands in single quotes as code.
 * @param {string} text
 */
function sentence(text) {
    const pieces = text.split(/'([\w. ]+)'/);
    pieces[0] = pieces[0].charAt(0).toUpperCase() + pieces[0].slice(1);
    return pieces.map((piece, i) => (i % 2 ? html("code", {}, [piece]) : piece));
}

/** @param {Step} step */
export function quotation({ place, quote }) {
    return html("figure", {}, [html("figcaption", {}, [place]), html("pre", {}, [quote])]);
}

/**
 * The cell of a `matrix` rule that decides the pair, with its neighbours and their headings.
 * @param {string} place
 * @param {import("./data.js").MatrixRow} matrixRow
 * @param {Question} question
 */
function matrixExcerpt(place, [layer, columnRow, text], { a, b }) {
    const [columns, letters] = [valuesOf(columnRow), data.texts[text]];
    const deciding = columns.indexOf(((a.layer ?? 0) === layer ? b : a).layer ?? 0);
    const shown = [deciding - 1, deciding, deciding + 1].filter((i) => letters[i]);
    const line = (/** @type {string} */ heading, /** @type {HTMLElement[]} */ cells) =>
        html("tr", {}, [html("th", {}, [heading]), html("td", {}, [deciding > 1 ? "…" : ""]),
            ...cells, html("td", {}, [letters[deciding + 2] ? "…" : ""])]);
    return html("figure", {}, [html("figcaption", {}, [place]), html("table", {}, [
        line("", shown.map((i) => html("th", {}, [data.layers[columns[i]].name]))),
        line(data.layers[layer].name, shown.map((i) =>
            html("td", {}, [i === deciding ? html("mark", {}, [letters[i]]) : letters[i]]))),
    ])]);
}

/**
 * @param {Step} step
 * @param {Question} question
 */
function stepItem(step, question) {
    const { text, place, matrixRow, line, condition } = step;
    const words = sentence(text);
    return html("li", {}, [
        html("p", {}, condition ? [button("link", words, () => go({ if: condition }))] : words),
        matrixRow ? matrixExcerpt(place, matrixRow, question) : place && quotation(step),
        line && html("pre", { class: "added" }, [line]),
    ]);
}

/** @param {Question} question */
export function explanation(question) {
    const { answer, wish, remarks, steps } = explanationOf(question);
    const [a, b] = [question.a, question.b].map((subject) => html("bdi", {}, [titleOf(subject)]));
    const section = (/** @type {import("./data.js").Section} */ name,
        /** @type {string} */ heading) => {
        const items = steps(name).map((step) => stepItem(step, question));
        return items.length === 0 ? ""
            : html("section", { class: name }, [html("h3", {}, [heading]), html("ol", {}, items)]);
    };
    const link = html("span", { class: "quiet" }, [question.directed ? " → " : " with "]);
    return [
        html("h2", {}, [a, link, b]),
        html("p", { class: "verdict" }, [
            mark(answer),
            html("strong", {}, [OUTCOMES[answer]]),
            html("span", { class: "quiet" }, [remarks.join(", ")]),
        ]),
        ...[...new Set([question.a, question.b])].map(documentation),
        section("reasons", "Why"),
        section("event", "Event"),
        section("others", "Other answers"),
        section("edits", `To make it ${OUTCOMES[wish]}`),
    ];
}
