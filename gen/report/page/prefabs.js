// A card for each prefab: its parts, and the joints between them.
import { data, flagWords, stepsOf, titleOf } from "./data.js";
import { button, chip, html, notice, paged } from "./dom.js";
import { quotation } from "./panel.js";

/** @param {number} id */
function depthOf(id) {
    let depth = 0;
    for (let up = data.parts[id].up; up; up = data.parts[id].up) {
        id -= up;
        depth++;
    }
    return depth;
}

/** @param {import("./data.js").Shape} shape */
function shapeChips(shape) {
    const layer = data.layers[shape.layer ?? 0];
    return [
        chip(titleOf(layer), "layer"),
        ...flagWords((shape.flags ?? 0) | (layer.flags ?? 0)).map((word) => chip(word, word)),
    ];
}

/**
 * @param {number} id
 * @param {import("./search.js").Context["go"]} go
 */
function partRow(id, go) {
    const part = data.parts[id];
    const shape = part.shape ? data.shapes[part.shape] : undefined;
    const title = html("bdi", {}, [titleOf(part)]);
    return html("li", { style: `--depth: ${depthOf(id)}`, title: part.doc ?? part.name }, [
        html("span", { class: "kind" }, [part.kind]),
        shape ? button("link", [title], () => go("Shapes", `"${shape.name}"`)) : title,
        ...(shape ? shapeChips(shape) : []),
        part.group ? chip(`in ${part.group}`) : "",
    ]);
}

/** @param {import("./data.js").Prefab} prefab */
function partsOf({ firstPart = 0, endPart }) {
    return Array.from({ length: endPart - firstPart }, (_, i) => firstPart + i);
}

/**
 * @param {import("./data.js").Prefab} prefab
 * @param {import("./search.js").Context["go"]} go
 */
function prefabCard(prefab, go) {
    const parts = partsOf(prefab);
    const { name, doc } = data.parts[parts[0]];
    const joints = stepsOf([prefab.joints]);
    const own = `"${name}" with "${name}"`;
    return html("article", { class: "card" }, [
        doc ? html("p", { class: "doc" }, [doc]) : "",
        ...paged(html("ul"), parts, (id) => partRow(id, go)),
        ...paged(html("div"), joints, quotation, 10),
        parts.length > 2 ? button("link", ["Its matrix →"], () => go("Shapes", own)) : "",
    ]);
}

/** @param {import("./search.js").Context} context */
export function showPrefabs({ view, search, go }) {
    const matches = (/** @type {number} */ id) => {
        const { shape } = data.parts[id];
        return search.either(data.parts[id]) || Boolean(shape && search.either(data.shapes[shape]));
    };
    const found = data.prefabs.slice(1).filter((prefab) => partsOf(prefab).some(matches));
    view.append(found.length === 0
        ? notice("No prefab matches the search.")
        : html("div", { class: "sheet" },
            paged(html("div", { class: "cards" }), found, (prefab) => prefabCard(prefab, go))));
}
