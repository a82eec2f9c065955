// The panel beside the view, which holds an answer or a hint.
import { go } from "./address.js";
import { button, byId, html } from "./dom.js";

const panel = byId("panel");
const panelText = byId("panel-text");
const moreBelow = byId("more-below");

function showWhetherThereIsMore() {
    moreBelow.hidden = panelText.scrollHeight - panelText.scrollTop - panelText.clientHeight < 24;
}

panelText.addEventListener("scroll", showWhetherThereIsMore);
new ResizeObserver(showWhetherThereIsMore).observe(panelText);
moreBelow.addEventListener("click", () => panelText.scrollBy(0, panelText.clientHeight * 0.8));

/**
 * @param {"answer" | "advice" | "empty"} kind small screens show only an answer
 * @param {import("./dom.js").Child[]} children
 */
function fillPanel(kind, children) {
    panel.className = kind;
    panelText.replaceChildren(...children);
    panelText.scrollTop = 0;
    showWhetherThereIsMore();
}

export function hidePanel() {
    fillPanel("empty", []);
}

/** The address has this in place of a name once an answer that the search opened is closed. */
export const CLOSED = "-";

export function closeAnswer() {
    if (panel.className === "answer") {
        go({ a: CLOSED, b: "" });
    }
}

/** @param {import("./dom.js").Child[]} children */
export function showAnswer(children) {
    fillPanel("answer", [button("close", ["Close"], closeAnswer), ...children]);
}

/**
 * @param {string} title
 * @param {string[]} paragraphs
 */
export function showHint(title, paragraphs) {
    fillPanel("advice", [html("h2", {}, [title]),
        ...paragraphs.map((text) => html("p", { class: "hint" }, [text]))]);
}

/** @param {import("./data.js").Named} thing */
export function documentation({ name, doc }) {
    return doc ? html("p", { class: "doc" }, [html("code", {}, [name]), ` ${doc}`]) : "";
}
