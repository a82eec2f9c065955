// What the page shows is kept in its address, so that it can be sent, reloaded and gone back to:
//
//     #tab=Shapes&search=hull&if=same+team&a=drone.hull&b=guard&apart=1&responses=1
//
// It holds names, not numbers, so a link outlives changes to the rules.

const DEFAULTS = { tab: "Layers", search: "", if: "", a: "", b: "", apart: "", responses: "" };

/** @typedef {typeof DEFAULTS} State */

export const state = { ...DEFAULTS };

/** Browsers refuse to change the address as fast as a held key repeats. */
const PAUSE_MS = 150;
let pendingWrite = 0;
let lastGesture = "";
let showState = () => {};

function readAddress() {
    const fields = new URLSearchParams(location.hash.slice(1));
    for (const key of /** @type {(keyof State)[]} */ (Object.keys(DEFAULTS))) {
        state[key] = fields.get(key) ?? DEFAULTS[key];
    }
}

function addressOfState() {
    const url = new URL(location.href);
    const changed = Object.entries(state).filter(([key, value]) =>
        value !== DEFAULTS[/** @type {keyof State} */ (key)]);
    url.hash = String(new URLSearchParams(changed));
    return url.href;
}

function finishWriting() {
    if (pendingWrite) {
        clearTimeout(pendingWrite);
        pendingWrite = 0;
        history.replaceState(null, "", addressOfState());
    }
}

/**
 * @param {Partial<State>} changes
 * @param {string} [gesture] a run of changes by one gesture, such as typing, is one step for Back
 */
export function go(changes, gesture = "") {
    const goesOn = gesture !== "" && gesture === lastGesture;
    if (!goesOn) {
        finishWriting();
    }
    lastGesture = gesture;
    Object.assign(state, changes);
    showState();
    if (goesOn) {
        pendingWrite ||= setTimeout(finishWriting, PAUSE_MS);
    } else if (addressOfState() !== location.href) {
        history.pushState(null, "", addressOfState());
    }
}

/**
 * @param {string} tab
 * @param {string} search
 */
export function goSearching(tab, search) {
    go({ tab, search, a: "", b: "" });
}

/**
 * Calls `show` now, and whenever the state has changed.
 * @param {() => void} show
 */
export function followAddress(show) {
    const arrive = () => {
        clearTimeout(pendingWrite);
        pendingWrite = 0;
        lastGesture = "";
        readAddress();
        show();
    };
    showState = show;
    addEventListener("popstate", arrive);
    arrive();
}
