// Sets and layers as the words of the generated header.
import { cellOf, data, flagWords, idsOf, titleOf } from "./data.js";
import { chip, html, paged } from "./dom.js";

/**
 * @template Item
 * @param {string[]} headings
 * @param {Item[]} items
 * @param {(item: Item) => import("./dom.js").Child[][]} cellsOf
 */
function listing(headings, items, cellsOf) {
    const head = html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, [heading])));
    return paged(html("table", { class: "listing" }, [head]), items, (item) =>
        html("tr", {}, cellsOf(item).map((cell) => html("td", {}, cell))));
}

/** @param {string} [mask] */
function maskCell(mask) {
    return [html("code", {}, [mask ?? "–"])];
}

/** @param {import("./search.js").Search} search */
function setListing(search) {
    const layers = idsOf(data.layers);
    const sets = data.sets.filter(search.either);
    return sets.length === 0 ? [] : [
        html("h2", {}, ["Sets and queries"]),
        ...listing(["Name", "Mask", "Layers"], sets, (set) => [
            [set.name, set.query ? chip("query") : "",
                html("p", { class: "doc" }, [set.doc ?? ""])],
            maskCell(set.mask),
            paged(html("div", { class: "chips" }), layers.filter((id) => cellOf(set.members, id)),
                (id) => chip(titleOf(data.layers[id]), "layer")),
        ]),
    ];
}

/** @param {import("./search.js").Search} search */
function layerListing(search) {
    const layers = idsOf(data.layers).filter((id) => search.either(data.layers[id]));
    const hasMasks = data.layers.some((layer) => layer.category);
    const words = hasMasks ? ["Category", "Collide", "Sense", "Flow"] : [];
    const headings = ["Number", "Layer", ...words];
    return [
        html("h2", {}, ["Layers"]),
        html("p", { class: "hint" }, [
            hasMasks ? "Each layer's filter, as in the generated header."
                : "A mask has 64 bits, and these layer numbers go past 63.",
            " An engine's words are in the header from ",
            html("code", {}, ["layerc build --engine"]),
            ".",
        ]),
        ...listing(headings, layers, (id) => {
            const layer = data.layers[id];
            return [
                [String(id)],
                [html("bdi", { title: layer.name }, [titleOf(layer)]),
                    ...flagWords(layer.flags).map((word) => chip(word, word))],
                ...[layer.category, layer.collide, layer.sense, layer.flow].map(maskCell),
            ].slice(0, headings.length);
        }),
    ];
}

/** @param {import("./search.js").Context} context */
export function showMasks({ view, search }) {
    view.append(html("div", { class: "sheet" }, [...setListing(search), ...layerListing(search)]));
}
