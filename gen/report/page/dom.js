// Builds elements. Strings only ever become text nodes and attribute values, so that the markup in
// a label stays text.
import { OUTCOMES } from "./data.js";

/** @typedef {Node | string} Child */

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
function furnished(made, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        made.setAttribute(name, String(value));
    }
    for (const child of children) {
        made.append(child);
    }
    return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Child[]} [children]
 */
export function html(tag, attributes = {}, children = []) {
    return furnished(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Child[]} [children]
 */
export function svg(tag, attributes = {}, children = []) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    return furnished(made, attributes, children);
}

/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} style
 * @param {Child[]} children
 * @param {() => void} act
 */
export function button(style, children, act) {
    const made = html("button", { type: "button", class: style }, children);
    made.addEventListener("click", act);
    return made;
}

const GLYPHS = ["", "✓", "≈", "◎"];

/**
 * Each outcome has a sign and an outline of its own, besides its colour.
 * @param {number} outcome
 */
export function mark(outcome) {
    return html("i", { class: `mark ${OUTCOMES[outcome]}`, "aria-hidden": "true" },
        [GLYPHS[outcome]]);
}

/**
 * @param {string} text
 * @param {string} [style]
 */
export function chip(text, style = "") {
    return html("span", { class: `chip ${style}` }, [text]);
}

/**
 * Fills `parent` a page at a time, so that a huge list costs no more than a short one.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item) => Node} render
 * @returns {HTMLElement[]} `parent`, and the button for the next page
 */
export function paged(parent, items, render, pageSize = 100) {
    let shown = 0;
    const more = button("more", [], showPage);
    function showPage() {
        parent.append(...items.slice(shown, shown + pageSize).map(render));
        shown += pageSize;
        more.textContent = `Show more (${items.length - shown} left)`;
        more.hidden = shown >= items.length;
    }
    showPage();
    return more.hidden ? [parent] : [parent, more];
}
