// Rapier, from JavaScript: throws a ball of each layer at one of each other, and says what came of
// it. README.md has the command that writes out/.
import RAPIER from "@dimforge/rapier2d-compat";
import { NUM_LAYERS, Outcome, layerName } from "./out/game.mjs";
import { Adapter } from "./out/game_rapier.mjs";

/**
 * @param {number[]} layers of the thrown ball and of its target
 * @returns {string}
 */
function meet(layers) {
    const world = new RAPIER.World({ x: 0, y: 0 });
    const events = new RAPIER.EventQueue(true);
    const adapter = new Adapter(world);
    const [thrown, target] = layers.map((layer, i) => {
        const body = RAPIER.RigidBodyDesc.dynamic().setTranslation(1.9 * i, 0).setLinvel(1 - i, 0);
        const ball = RAPIER.ColliderDesc.ball(1)
            .setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
        const collider = world.createCollider(ball, world.createRigidBody(body));
        adapter.setObject(collider, { layer });
        return collider;
    });
    adapter.step(events);
    let result = "none";
    events.drainCollisionEvents(() => {
        result = adapter.outcome(thrown, target) === Outcome.fluid ? "fluid" : "sensor";
    });
    const wasPushed = (target.parent()?.linvel().x ?? 0) > 0.1;
    world.free();
    events.free();
    return wasPushed ? "collision" : result;
}

await RAPIER.init();
const all = Array.from({ length: NUM_LAYERS }, (_, layer) => layer).filter(layerName);
for (const layer of all) {
    const met = all.flatMap((other) => {
        const result = meet([layer, other]);
        return result === "none" ? [] : [`${layerName(other)} ${result}`];
    });
    console.log(`${layerName(layer)}: ${met.join(", ")}`);
}
