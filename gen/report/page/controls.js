// The bar above the pairs: the legend, and the switches that say what is being asked.
import { go, state } from "./address.js";
import { OUTCOMES, data, titleOf } from "./data.js";
import { html, mark } from "./dom.js";
import { NEUTRAL, conditionOf, situationOf } from "./situation.js";

/** @typedef {{element: HTMLElement, update: () => void}} Control */

/**
 * @param {string} id
 * @param {string} text
 * @param {() => unknown} isOn
 * @param {(on: boolean) => Partial<import("./address.js").State>} changesFor
 * @returns {Control}
 */
function checkbox(id, text, isOn, changesFor) {
    const box = html("input", { type: "checkbox", id });
    box.addEventListener("change", () => go(changesFor(box.checked)));
    return {
        element: html("label", {}, [box, text]),
        update: () => { box.checked = Boolean(isOn()); },
    };
}

/**
 * @param {import("./data.js").Named} option
 * @param {number} bit
 */
function optionSwitch(option, bit) {
    const isOn = () => situationOf(state.if).options >> bit & 1;
    return checkbox(`option-${option.name}`, titleOf(option), isOn, () => {
        const { kinship, options } = situationOf(state.if);
        return { if: conditionOf({ kinship, options: options ^ 1 << bit }) };
    });
}

/**
 * @param {boolean} ofShapes they have teams of their own, so neutral is not their default
 * @returns {Control}
 */
function kinshipMenu(ofShapes) {
    const menu = html("select", { id: "kinship", "aria-label": "Kinship" }, [
        ofShapes ? html("option", { value: "" }, ["teams as declared"]) : "",
        ...data.kinships.map(({ name }, value) => html("option", { value }, [name])),
    ]);
    const unnamed = ofShapes ? "" : String(NEUTRAL);
    menu.addEventListener("change", () => {
        const kinship = menu.value === unnamed ? undefined : Number(menu.value);
        go({ if: conditionOf({ ...situationOf(state.if), kinship }) });
    });
    return {
        element: menu,
        update: () => { menu.value = String(situationOf(state.if).kinship ?? unnamed); },
    };
}

/**
 * @param {"apart" | "responses"} key
 * @param {string} text
 */
function stateSwitch(key, text) {
    return checkbox(key, text, () => state[key], (on) => ({ [key]: on ? "1" : "" }));
}

/**
 * Offers only what these rules can tell apart.
 * @param {boolean} ofShapes
 * @returns {Control}
 */
export function toolbar(ofShapes) {
    const controls = [
        ...(data.kinships.length > 1 ? [kinshipMenu(ofShapes)] : []),
        ...data.options.map(optionSwitch),
        ...(data.oneWay ? [stateSwitch("responses", "responses: row → column")] : []),
        ...(ofShapes ? [stateSwitch("apart", "apart: in two instances")] : []),
    ];
    const legend = html("div", { class: "legend" }, [1, 3, 2, 0].map((outcome) =>
        html("span", {}, [mark(outcome), OUTCOMES[outcome]])));
    const switches = html("div", { class: "switches" }, controls.map(({ element }) => element));
    return {
        element: html("div", { class: "toolbar" }, [legend, switches]),
        update: () => controls.forEach((control) => control.update()),
    };
}
