// Rapier, from JavaScript: `layerc pack --json` gives the collision groups, and `layerc json` says
// which pairs are reported and not solved.
// Usage: node rapier.js WORDS.json RULES.json
"use strict";

const fs = require("node:fs");
const RAPIER = require("@dimforge/rapier2d-compat");

/** @typedef {{name: string, category: string, mask: string}} Words */
/** @typedef {{id: number, name: string, outcomes: number[]}} Layer */
/** @typedef {{outcome_names: string[], layers: Layer[]}} Rules */

/**
 * Rapier keeps the category in the high 16 bits, and the mask in the low.
 * @param {Words} words
 */
function groupsOf(words) {
    return ((Number(words.category) << 16) | Number(words.mask)) >>> 0;
}

/**
 * Throws one ball at another, and says what came of it.
 * @param {Words[]} pair
 * @param {string} outcome what the rules say of the two layers
 */
function meet(pair, outcome) {
    const world = new RAPIER.World({ x: 0, y: 0 });
    const events = new RAPIER.EventQueue(true);
    const [thrown, target] = pair.map((words, i) => {
        const body = RAPIER.RigidBodyDesc.dynamic().setTranslation(1.9 * i, 0).setLinvel(1 - i, 0);
        const ball = RAPIER.ColliderDesc.ball(1)
            .setCollisionGroups(groupsOf(words))
            .setActiveHooks(RAPIER.ActiveHooks.FILTER_CONTACT_PAIRS);
        return world.createCollider(ball, world.createRigidBody(body));
    });
    const isOverlap = outcome === "sensor" || outcome === "fluid";
    world.step(events, {
        filterContactPair: () =>
            isOverlap ? RAPIER.SolverFlags.EMPTY : RAPIER.SolverFlags.COMPUTE_IMPULSE,
        filterIntersectionPair: () => true,
    });
    let points = 0;
    world.contactPair(thrown, target, (manifold) => {
        points += manifold.numContacts();
    });
    const wasPushed = (target.parent()?.linvel().x ?? 0) > 0.1;
    world.free();
    events.free();
    if (wasPushed) {
        return "collision";
    }
    return points === 0 ? "none" : isOverlap ? outcome : "unsolved";
}

/**
 * @param {Words[]} packed
 * @param {Rules} rules
 */
function printMeetings(packed, rules) {
    for (const layer of rules.layers) {
        const met = rules.layers.flatMap((other) => {
            const outcome = rules.outcome_names[layer.outcomes[other.id]];
            const pair = [layer, other].flatMap((one) => packed.filter((w) => w.name === one.name));
            const result = meet(pair, outcome);
            return result === "none" ? [] : [`${other.name} ${result}`];
        });
        console.log(`${layer.name}: ${met.join(", ")}`);
    }
}

RAPIER.init().then(() => {
    const [words, rules] = process.argv.slice(2).map((f) => JSON.parse(fs.readFileSync(f, "utf8")));
    printMeetings(words.layers, rules);
});
