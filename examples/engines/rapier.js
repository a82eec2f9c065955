// Rapier, from JavaScript: `layerc pack --json` gives the collision groups.
// Usage: node rapier.js WORDS.json
"use strict";

const fs = require("node:fs");
const RAPIER = require("@dimforge/rapier2d-compat");

/** @typedef {{name: string, category: string, mask: string}} Words */

/**
 * Rapier keeps the category in the high 16 bits, and the mask in the low.
 * @param {Words} words
 */
function groupsOf(words) {
    return ((Number(words.category) << 16) | Number(words.mask)) >>> 0;
}

/**
 * Overlaps a ball of each layer, and prints what each touches.
 * @param {Words[]} layers
 */
function printContacts(layers) {
    const world = new RAPIER.World({ x: 0, y: 0 });
    const colliders = layers.map((layer, i) => {
        const body = RAPIER.RigidBodyDesc.dynamic().setTranslation(i / 100, 0);
        const ball = RAPIER.ColliderDesc.ball(1).setCollisionGroups(groupsOf(layer));
        return world.createCollider(ball, world.createRigidBody(body));
    });
    world.step();
    colliders.forEach((collider, i) => {
        const touched = layers.filter((_, j) => {
            let points = 0;
            world.contactPair(collider, colliders[j], (manifold) => {
                points += manifold.numContacts();
            });
            return points > 0;
        });
        console.log(`${layers[i].name}: ${touched.map((layer) => layer.name).join(" ")}`);
    });
}

RAPIER.init().then(() => {
    printContacts(JSON.parse(fs.readFileSync(process.argv[2], "utf8")).layers);
});
