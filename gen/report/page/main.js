// The tabs and the search box.
import { data, idsOf } from "./data.js";
import { button, byId, html, notice } from "./dom.js";
import { showGraph } from "./graph.js";
import { showMasks } from "./masks.js";
import { showMatrix } from "./matrix.js";
import { fillPanel } from "./panel.js";
import { showPrefabs } from "./prefabs.js";
import { parseSearch } from "./search.js";

/** @typedef {{count?: number, show: (context: import("./search.js").Context) => void}} Tab */

/** @type {Record<string, Tab>} */
const TABS = {
    Layers: { count: idsOf(data.layers).length, show: (context) => showMatrix(context, false) },
    Shapes: { count: data.shapes.length - 1, show: (context) => showMatrix(context, true) },
    Groups: { count: data.groups.length - 1, show: showGraph },
    Prefabs: { count: data.prefabs.length - 1, show: showPrefabs },
    Masks: { show: showMasks },
};

const searchBox = /** @type {HTMLInputElement} */ (byId("search"));
let currentTab = "Layers";

/**
 * @param {string} tab
 * @param {string} searched
 */
function go(tab, searched) {
    const view = byId("view");
    currentTab = tab;
    searchBox.value = searched;
    for (const tabButton of byId("tabs").children) {
        tabButton.setAttribute("aria-current", String(tabButton.id === tab));
    }
    view.replaceChildren();
    fillPanel([]);
    if (TABS[tab].count === 0) {
        view.append(notice(`These rules declare no ${tab.toLowerCase()}.`));
    } else {
        TABS[tab].show({ view, search: parseSearch(searched), go });
    }
}

document.title = `${data.file}: collision rules`;
byId("file").textContent = data.file;
byId("fingerprint").textContent = `fingerprint ${data.fingerprint}`;
for (const [tab, { count }] of Object.entries(TABS)) {
    const tally = count === undefined ? "" : html("small", {}, [String(count)]);
    const tabButton = button("", [tab, tally], () => go(tab, ""));
    tabButton.id = tab;
    byId("tabs").append(tabButton);
}
searchBox.addEventListener("input", () => go(currentTab, searchBox.value));
document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== searchBox) {
        event.preventDefault();
        searchBox.focus();
    }
});
go(currentTab, "");
