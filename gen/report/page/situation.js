// Reads and writes a situation as the language does: `same team and not friendly_fire`.
import { data } from "./data.js";

/**
 * `kinship` is an index in data.kinships; without one, the shapes' own teams decide. `options`
 * has a bit for each option that is on.
 * @typedef {{kinship?: number, options: number}} Situation
 */

export const NEUTRAL = 0;

/**
 * @param {string} name
 * @returns {number | undefined}
 */
export function kinshipNamed(name) {
    const index = data.kinships.findIndex((kinship) => kinship.name === name);
    return index < 0 ? undefined : index;
}

/**
 * What is not named is at its default.
 * @param {string} condition
 * @returns {Situation}
 */
export function situationOf(condition) {
    const terms = condition.toLowerCase().split(" and ").map((term) => term.trim());
    let options = 0;
    data.options.forEach(({ name, on }, bit) => {
        const word = name.toLowerCase();
        options |= Number(on ? !terms.includes(`not ${word}`) : terms.includes(word)) << bit;
    });
    return { kinship: terms.map(kinshipNamed).find((kinship) => kinship !== undefined), options };
}

/**
 * Leaves out the options that are at their defaults.
 * @param {Situation} situation
 */
export function conditionOf({ kinship, options }) {
    const changed = data.options.flatMap(({ name, on = 0 }, bit) =>
        ((options >> bit & 1) === on ? [] : [on ? `not ${name}` : name]));
    return [...(kinship === undefined ? [] : [data.kinships[kinship].name]), ...changed]
        .join(" and ");
}
