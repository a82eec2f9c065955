// The groups, drawn with parents to the left of their children.
import { data, titleOf } from "./data.js";
import { button, chip, html, paged, svg } from "./dom.js";
import { documentation, fillPanel, showHint } from "./panel.js";

const NODE = { width: 184, height: 44, stepX: 240, stepY: 60, margin: 24, letters: 21 };

/** Each group hangs from its deepest parent, in the middle row of those that hang from it. */
function layOutGroups() {
    const spots = data.groups.map(() => ({ depth: -1, hook: 0, rows: 0, nextRow: 0, x: 0, y: 0 }));
    for (const id of data.parentsFirst) {
        spots[id].hook = data.groups[id].parents.reduce((best, parent) =>
            (spots[parent].depth > spots[best].depth ? parent : best), 0);
        spots[id].depth = spots[spots[id].hook].depth + 1;
    }
    for (const id of [...data.parentsFirst].reverse()) {
        spots[id].rows ||= 1;
        spots[spots[id].hook].rows += spots[id].rows;
    }
    for (const id of data.parentsFirst) {
        const spot = spots[id];
        spot.nextRow = spots[spot.hook].nextRow;
        spots[spot.hook].nextRow += spot.rows;
        spot.x = NODE.margin + spot.depth * NODE.stepX;
        spot.y = NODE.margin + (spot.nextRow + Math.floor((spot.rows - 1) / 2)) * NODE.stepY;
    }
    return spots;
}

/** @typedef {{x: number, y: number}} Point */

/**
 * A link that skips a column runs between two rows, where no group can hide it.
 * @param {Point} child
 * @param {Point} parent
 */
function linkPath(child, parent) {
    const gap = NODE.stepX - NODE.width;
    const bend = (/** @type {number} */ rise) =>
        `c${-gap / 2} 0 ${-gap / 3} ${rise} ${6 - gap} ${rise} h-5`;
    const lane = (parent.y < child.y ? -NODE.stepY : NODE.stepY) / 2;
    const route = child.x - parent.x === NODE.stepX
        ? bend(parent.y - child.y)
        : `${bend(lane)} H${parent.x + NODE.stepX} ${bend(parent.y - child.y - lane)}`;
    return `M${child.x} ${child.y + NODE.height / 2} ${route} m6 -4 l-6 4 l6 4`;
}

/** @param {string} title */
function shortened(title) {
    let width = 0;
    const kept = [...title].filter((letter) =>
        (width += letter > "\u2e7f" ? 2 : 1) <= NODE.letters).join("");
    return kept === title ? title : `${kept}…`;
}

/** @param {import("./data.js").Group} group */
function traitsOf(group) {
    return [group.ignore ? "ignore" : "", group.local ? "local" : ""].filter(Boolean);
}

/**
 * @param {number} id
 * @param {Point} spot
 * @param {number} shapeCount
 */
function groupNode(id, spot, shapeCount) {
    const group = data.groups[id];
    const traits = traitsOf(group);
    const facts = [...traits, `${shapeCount} shape${shapeCount === 1 ? "" : "s"}`];
    return svg("g", {
        class: ["node", ...traits].join(" "),
        transform: `translate(${spot.x} ${spot.y})`,
        tabindex: 0,
        role: "button",
        "data-group": id,
    }, [
        svg("title", {}, [group.name]),
        svg("rect", { width: NODE.width, height: NODE.height, rx: 8 }),
        svg("text", { x: 12, y: 19, class: "name" }, [shortened(titleOf(group))]),
        svg("text", { x: 12, y: 35, class: "facts" }, [facts.join(" · ")]),
    ]);
}

/**
 * @param {number} id
 * @param {import("./data.js").Shape[]} shapes
 * @param {import("./search.js").Context["go"]} go
 */
function showGroup(id, shapes, go) {
    const group = data.groups[id];
    const parents = group.parents.map((parent) => chip(data.groups[parent].name));
    fillPanel([
        html("h2", {}, [titleOf(group)]),
        html("p", { class: "chips" }, [html("code", {}, [group.name]),
            ...traitsOf(group).map((trait) => chip(trait, trait))]),
        documentation(group),
        html("p", { class: "hint" }, [group.ignore
            ? "Two shapes whose most recent common ancestor this is pass through each other."
            : "For two shapes whose most recent common ancestor this is, their layers decide."]),
        html("h3", {}, [`Parents (${parents.length})`]),
        html("p", { class: "chips" }, parents),
        html("h3", {}, [`Shapes (${shapes.length})`]),
        ...paged(html("p", { class: "chips" }), shapes, (shape) =>
            button("chip", [shape.name], () => go("Shapes", `"${shape.name}"`))),
    ]);
}

/**
 * Marks a group, its ancestors and the links between them.
 * @param {Element} picture
 * @param {number} id
 */
function traceAncestors(picture, id) {
    const above = new Set([id]);
    for (const group of above) {
        data.groups[group].parents.forEach((parent) => above.add(parent));
    }
    for (const element of picture.querySelectorAll("[data-group]")) {
        element.classList.toggle("traced", above.has(Number(element.getAttribute("data-group"))));
    }
}

/** @param {import("./search.js").Context} context */
export function showGraph({ view, search, go }) {
    const spots = layOutGroups();
    /** @type {import("./data.js").Shape[][]} */
    const members = data.groups.map(() => []);
    data.shapes.forEach((shape) => members[shape.group ?? 0].push(shape));
    const links = data.parentsFirst.flatMap((id) => data.groups[id].parents.map((parent) =>
        svg("path", { class: "link", d: linkPath(spots[id], spots[parent]), "data-group": id })));
    const nodes = data.parentsFirst.map((id) => {
        const node = groupNode(id, spots[id], members[id].length);
        node.classList.toggle("dimmed", !search.either(data.groups[id]));
        node.addEventListener("focus", () => {
            traceAncestors(picture, id);
            showGroup(id, members[id], go);
        });
        return node;
    });
    const picture = svg("svg", {
        width: Math.max(...spots.map((spot) => spot.x)) + NODE.width + NODE.margin,
        height: spots[0].rows * NODE.stepY + 2 * NODE.margin,
    }, [svg("g", {}, links), svg("g", {}, nodes)]);
    view.append(html("div", { class: "toolbar" }, [
        html("span", {}, [chip("ignore", "ignore"), "members pass through each other"]),
        html("span", {}, [chip("local", "local"), "one for each instance"]),
    ]), html("div", { class: "graph" }, [picture]));
    showHint("Groups", [
        "Arrows point to parents. Of all the groups above two shapes, only the most recent " +
            "common ancestor's flag counts.",
        "Click a group for its ancestors and shapes.",
    ]);
    if (!search.isEmpty) {
        const firstFound = picture.querySelector(".node:not(.dimmed)");
        firstFound?.scrollIntoView({ block: "center", inline: "center" });
    }
}
