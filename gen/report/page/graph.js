// The Groups tab: groups and teams, drawn with parents to the left of their children.
import { go, goSearching, state } from "./address.js";
import { SHAPES, data, titleOf } from "./data.js";
import { button, chip, html, paged, svg } from "./dom.js";
import { documentation, showAnswer, showHint } from "./panel.js";
import { allWords, matching } from "./search.js";
import { shortener } from "./titles.js";

const NODE = { width: 184, height: 44, stepX: 240, stepY: 60, margin: 24 };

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

/** @param {import("./data.js").Group} group */
function traitsOf(group) {
    const isTeam = data.groups[group.team ?? 0] === group;
    return [isTeam ? "team" : "", group.ignore ? "ignore" : "", group.local ? "local" : ""]
        .filter(Boolean);
}

/**
 * @param {number} id
 * @param {string} title
 * @param {Point} spot
 * @param {number} shapeCount
 */
function groupNode(id, title, spot, shapeCount) {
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
        svg("text", { x: 12, y: 19, class: "name" }, [title]),
        svg("text", { x: 12, y: 35, class: "facts" }, [facts.join(" · ")]),
    ]);
}

/**
 * @param {number} id
 * @param {import("./data.js").Subject[]} shapes
 */
function showGroup(id, shapes) {
    const group = data.groups[id];
    const parents = group.parents.map((parent) => chip(data.groups[parent].name));
    showAnswer([
        html("h2", {}, [titleOf(group)]),
        html("p", { class: "chips" }, [html("code", {}, [group.name]),
            chip(`number ${group.number}`),
            ...traitsOf(group).map((trait) => chip(trait, trait))]),
        documentation(group),
        html("p", { class: "hint" }, [group.ignore
            ? "Two shapes whose most recent common ancestor this is pass through each other."
            : "For two shapes whose most recent common ancestor this is, their layers decide."]),
        html("h3", {}, [`Parents (${parents.length})`]),
        html("p", { class: "chips" }, parents),
        html("h3", {}, [`Shapes (${shapes.length})`]),
        ...paged(html("p", { class: "chips" }), shapes, (shape) =>
            button("chip", [shape.name], () => goSearching("Shapes", `"${shape.name}"`))),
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

/**
 * @param {import("./data.js").Subject[][]} members
 * @param {Set<import("./data.js").Group>} found
 */
function drawGroups(members, found) {
    const spots = layOutGroups();
    const shorten = shortener(data.groups.map(titleOf), NODE.width - 24);
    const links = data.parentsFirst.flatMap((id) => data.groups[id].parents.map((parent) =>
        svg("path", { class: "link", d: linkPath(spots[id], spots[parent]), "data-group": id })));
    const nodes = data.parentsFirst.map((id) => {
        const group = data.groups[id];
        const node = groupNode(id, shorten(titleOf(group)), spots[id], members[id].length);
        node.classList.toggle("dimmed", !found.has(group));
        node.addEventListener("focus", () => go({ a: group.name }, "groups"));
        node.addEventListener("click", () => go({ a: group.name }, "groups"));
        return node;
    });
    const width = Math.max(...spots.map((spot) => spot.x)) + NODE.width + NODE.margin;
    const height = spots[0].rows * NODE.stepY + 2 * NODE.margin;
    return svg("svg", { width, height, viewBox: `0 0 ${width} ${height}` },
        [svg("g", {}, links), svg("g", {}, nodes)]);
}

/**
 * @param {import("./search.js").Search} search
 * @returns {import("./search.js").View}
 */
export function groupsView(search) {
    /** @type {import("./data.js").Subject[][]} */
    const members = data.groups.map(() => []);
    SHAPES.forEach((shape) => members[shape.group ?? 0].push(shape));
    const picture = drawGroups(members, new Set(matching(allWords(search), data.groups)));
    const legend = html("div", { class: "toolbar" }, [
        html("span", {}, [chip("ignore", "ignore"), "members pass through each other"]),
        html("span", {}, [chip("local", "local"), "one for each instance"]),
    ]);
    const update = () => {
        const id = Math.max(0, data.groups.findIndex((group) => group.name === state.a));
        traceAncestors(picture, id);
        if (id > 0) {
            showGroup(id, members[id]);
        } else {
            showHint("Groups", [
                "Arrows point to parents. Of all the groups above two shapes, only the most " +
                    "recent common ancestor's flag counts.",
                "Click a group for its ancestors and shapes.",
            ]);
        }
        picture.querySelector(id > 0 ? `.node[data-group="${id}"]` : ".node:not(.dimmed)")
            ?.scrollIntoView({ block: "nearest", inline: "nearest" });
    };
    return { content: [legend, html("div", { class: "graph" }, [picture])], update };
}
