// The Masks tab: sets and layers, with the bits that the generated header gives them.
import { LAYERS, cellOf, data, flagWords, titleOf } from "./data.js";
import { chip, html, paged } from "./dom.js";
import { allWords, matching } from "./search.js";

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
    const sets = matching(allWords(search), data.sets);
    return sets.length === 0 ? [] : [
        html("h2", {}, ["Sets and queries"]),
        ...listing(["Name", "Mask", "Layers"], sets, (set) => [
            [set.name, set.query ? chip("query") : "",
                html("p", { class: "doc" }, [set.doc ?? ""])],
            maskCell(set.mask),
            paged(html("div", { class: "chips" }),
                LAYERS.filter(({ layer }) => cellOf(set.members, layer)),
                (layer) => chip(titleOf(layer), "layer")),
        ]),
    ];
}

/** @param {boolean} hasMasks */
function noteOnMasks(hasMasks) {
    const code = (/** @type {string} */ text) => html("code", {}, [text]);
    const situation = data.kinships.length > 1 || data.options.length > 0;
    return html("p", { class: "hint" }, [
        hasMasks ? "These masks are those of the generated header, with one bit for each layer" +
            `${situation ? ", in the default situation" : ""}.`
            : "A mask has 64 bits, and these layer numbers go past 63.",
        " Do not give them to an engine: the category and mask bits from ", code("layerc pack"),
        " and ", code("layerc build --engine"), " are different, since layers share bits there.",
    ]);
}

/**
 * @param {import("./search.js").Search} search
 * @param {boolean} hasMasks
 */
function layerListing(search, hasMasks) {
    const layers = matching(allWords(search), LAYERS);
    const masks = hasMasks ? ["Category", "Collide", "Sense", "Flow"] : [];
    const headings = ["Number", "Layer", ...masks];
    return layers.length === 0 ? [] : [
        html("h2", {}, ["Layers"]),
        ...listing(headings, layers, (layer) => [
            [String(layer.layer ?? 0)],
            [html("bdi", { title: layer.name }, [titleOf(layer)]),
                ...flagWords(layer.flags).map((word) => chip(word, word))],
            ...[layer.category, layer.collide, layer.sense, layer.flow].map(maskCell),
        ].slice(0, headings.length)),
    ];
}

/**
 * @param {import("./search.js").Search} search
 * @returns {import("./search.js").View}
 */
export function masksView(search) {
    const hasMasks = LAYERS.some((layer) => layer.category);
    const parts = [noteOnMasks(hasMasks), ...setListing(search), ...layerListing(search, hasMasks)];
    return { content: [html("div", { class: "sheet" }, parts)] };
}
