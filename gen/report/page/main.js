// The frame of the page: the tabs, the search box and the keys. It shows whatever the address says.
import { followAddress, go, goSearching, state } from "./address.js";
import { LAYERS, SHAPES, data } from "./data.js";
import { button, byId, html } from "./dom.js";
import { eventsView } from "./events.js";
import { groupsView } from "./graph.js";
import { masksView } from "./masks.js";
import { pairsView } from "./pairs.js";
import { closeAnswer, hidePanel } from "./panel.js";
import { prefabsView } from "./prefabs.js";
import { allWords, matches, parseSearch } from "./search.js";

/** @typedef {import("./search.js").Search} Search */
/** @typedef {import("./search.js").View} View */
/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} noun for what it can find
 * @property {import("./data.js").Named[]} things that it can find
 * @property {number} [count]
 * @property {(search: Search) => View} build
 */

/** @type {Tab[]} */
const TABS = [
    { name: "Layers", noun: "layer", things: LAYERS, count: LAYERS.length,
        build: (search) => pairsView(search, LAYERS) },
    { name: "Shapes", noun: "shape", things: SHAPES, count: SHAPES.length,
        build: (search) => pairsView(search, SHAPES) },
    { name: "Groups", noun: "group", things: data.groups.slice(1), count: data.groups.length - 1,
        build: groupsView },
    { name: "Prefabs", noun: "part", things: [...data.parts, ...SHAPES],
        count: data.prefabs.length - 1, build: prefabsView },
    { name: "Events", noun: "event", things: data.events.slice(1), count: data.events.length - 1,
        build: eventsView },
    { name: "Masks", noun: "layer or set", things: [...LAYERS, ...data.sets], build: masksView },
];

/** Only a label can hold a space. */
const LABELLED = TABS.flatMap((tab) => tab.things).filter((thing) => thing.label);

const searchBox = /** @type {HTMLInputElement} */ (byId("search"));
/** @type {View} */
let view = { content: [] };
let builtFor = "";

/**
 * Names each word that finds nothing here, and points to the first tab where it does.
 * @param {Tab} tab
 * @param {Search} search
 */
function notesOnSearch(tab, search) {
    const finds = (/** @type {import("./data.js").Named[]} */ things, /** @type {string} */ word) =>
        things.some((thing) => matches(word, thing));
    const unknown = allWords(search).filter((word) =>
        !finds(tab.things, word) && !finds(view.found ?? [], word));
    return [...new Set(unknown)].map((word) => {
        const other = TABS.find(({ things }) => finds(things, word));
        return html("p", { class: "warning", role: "status" }, [
            `No ${tab.noun} matches “${word}”.`,
            other ? button("link", [`Show it in ${other.name} →`],
                () => goSearching(other.name, state.search)) : "",
        ]);
    });
}

/** @param {Tab} tab */
function buildView(tab) {
    for (const tabButton of byId("tabs").children) {
        tabButton.setAttribute("aria-current", String(tabButton.id === tab.name));
    }
    if (searchBox.value !== state.search) {
        searchBox.value = state.search;
    }
    hidePanel();
    const search = parseSearch(state.search, LABELLED);
    const nothing = html("p", { class: "notice" },
        [`These rules declare no ${tab.name.toLowerCase()}.`]);
    view = tab.count === 0 ? { content: [nothing] } : tab.build(search);
    byId("view").replaceChildren(...notesOnSearch(tab, search), ...view.content);
}

function showCurrentTab() {
    const tab = TABS.find(({ name }) => name === state.tab) ?? TABS[0];
    if (builtFor !== `${tab.name} ${state.search}`) {
        builtFor = `${tab.name} ${state.search}`;
        buildView(tab);
    }
    view.update?.();
}

/**
 * The view gets the keys wherever the focus is, but for those that the focused thing needs.
 * @param {KeyboardEvent} event
 */
function handleKey({ key, target, altKey, ctrlKey, metaKey }) {
    const isTyping = target === searchBox;
    const isInUse = target instanceof Element && target.closest("select, #panel");
    if (altKey || ctrlKey || metaKey || (isTyping && !/(Up|Down)$/.test(key))) {
        return false;
    }
    if (key === "/") {
        searchBox.focus();
        return true;
    }
    if (key === "Escape") {
        closeAnswer();
    }
    return !isInUse && view.press?.(key);
}

document.title = `${data.file}: collision rules`;
byId("file").textContent = data.file;
byId("fingerprint").textContent = `fingerprint ${data.fingerprint}`;
for (const { name, count } of TABS.filter((tab) => tab.name !== "Events" || tab.count)) {
    const tally = count === undefined ? "" : html("small", {}, [String(count)]);
    const tabButton = button("", [name, tally], () => goSearching(name, state.search));
    tabButton.id = name;
    byId("tabs").append(tabButton);
}
searchBox.addEventListener("input", () => go({ search: searchBox.value, a: "", b: "" }, "typing"));
document.addEventListener("keydown", (event) => handleKey(event) && event.preventDefault());
addEventListener("beforeprint", () => {
    byId("view").append(html("div", { id: "printed" }, [view.printed?.() ?? ""]));
});
addEventListener("afterprint", () => byId("printed").remove());
followAddress(showCurrentTab);
