// The Prefabs tab. A card for each prefab: its parts, and the joints between them.
import { goSearching } from "./address.js";
import { data, flagWords, stepsOf, titleOf } from "./data.js";
import { button, chip, html, paged } from "./dom.js";
import { quotation } from "./explanation.js";
import { allWords, matching } from "./search.js";

/** @param {number} id */
function depthOf(id) {
    let depth = 0;
    for (let up = data.parts[id].up; up; up = data.parts[id].up) {
        id -= up;
        depth++;
    }
    return depth;
}

/** @param {import("./data.js").Subject} shape */
function shapeChips(shape) {
    const layer = data.layers[shape.layer ?? 0];
    return [
        chip(`number ${shape.number}`),
        chip(titleOf(layer), "layer"),
        ...flagWords((shape.adds ?? 0) | (layer.flags ?? 0)).map((word) => chip(word, word)),
    ];
}

/** @param {number} id */
function partRow(id) {
    const part = data.parts[id];
    const shape = part.shape ? data.shapes[part.shape] : undefined;
    const title = html("bdi", {}, [titleOf(part)]);
    return html("li", { style: `--depth: ${depthOf(id)}`, title: part.doc ?? part.name }, [
        html("span", { class: "kind" }, [part.kind]),
        shape ? button("link", [title], () => goSearching("Shapes", `"${shape.name}"`)) : title,
        ...(shape ? shapeChips(shape) : []),
        part.group ? chip(`in ${part.group}`) : "",
    ]);
}

/** @param {import("./data.js").Prefab} prefab */
function partsOf({ firstPart = 0, endPart }) {
    return Array.from({ length: endPart - firstPart }, (_, i) => firstPart + i);
}

/** @param {import("./data.js").Prefab} prefab */
function prefabCard(prefab) {
    const parts = partsOf(prefab);
    const { name, doc } = data.parts[parts[0]];
    const joints = stepsOf([prefab.joints]);
    const own = `"${name}" with "${name}"`;
    return html("article", { class: "card" }, [
        doc ? html("p", { class: "doc" }, [doc]) : "",
        ...paged(html("ul"), parts, partRow),
        ...paged(html("div"), joints, quotation, 10),
        parts.length > 2 ? button("link", ["Its matrix →"], () => goSearching("Shapes", own)) : "",
    ]);
}

/**
 * @param {import("./search.js").Search} search
 * @returns {import("./search.js").View}
 */
export function prefabsView(search) {
    const found = new Set(matching(allWords(search), [...data.parts, ...data.shapes.slice(1)]));
    const isFound = (/** @type {number} */ id) =>
        found.has(data.parts[id]) || found.has(data.shapes[data.parts[id].shape ?? 0]);
    const prefabs = data.prefabs.slice(1).filter((prefab) => partsOf(prefab).some(isFound));
    const cards = paged(html("div", { class: "cards" }), prefabs, prefabCard);
    return { content: [html("div", { class: "sheet" }, cards)] };
}
