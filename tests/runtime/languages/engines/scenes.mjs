// node scenes.mjs ENGINE SCENE: the scenes of test_engines.py. main.lua has the same for LOVE.
import { readFileSync } from "node:fs";
import { Group, Layer, Options } from "./game.mjs";
import { WORLDS } from "./worlds.mjs";

const [engine, scene] = process.argv.slice(2);
const FIELDS = ["shape", "layer", "group", "sensor", "fluid", "instance", "owner"];
const objectOf = (numbers) => Object.fromEntries(FIELDS.map((field, i) => [field, numbers[i]]));

function run(world, steps) {
    for (let step = 0; step < steps; step++) {
        world.step();
    }
}

// Each question's first object runs into its second. All have the same flags, options and query.
async function pairs(hasAdapter) {
    const world = await WORLDS[engine]({ gravity: 0, hasAdapter });
    const questions = readFileSync(0, "utf8").trim().split("\n")
        .map((line) => line.split(" ").map(Number));
    const shapes = questions.map((n, i) => {
        const [x, y] = [10 * (i % 50), 10 * Math.floor(i / 50)];
        return [world.add(objectOf(n), { x, y, speed: 1 }),
            world.add(objectOf(n.slice(7)), { x: x + 1.95, y })];
    });
    const [toggled, options, query] = questions[0].slice(14);
    world.adapter?.setOptions(options);
    if (toggled) {
        world.adapter.setIgnore(toggled, !world.adapter.getIgnore(toggled));
    }
    run(world, 2);
    shapes.forEach(([a, b], i) => {
        const casts = hasAdapter ?
            [world.isHit(query, a), world.adapter.stops(objectOf(questions[i]), b)] : [];
        console.log([world.touched.has(b), world.speed(b) > 0.01, ...casts].map(Number).join(" "));
    });
}

async function trapdoor() {
    const changes = {
        nothing: (adapter, door) => adapter.setObject(door, adapter.getObject(door)),
        layer: (adapter, door) => adapter.setObject(door, { layer: Layer.open }),
        fluid: (adapter, door) => adapter.setObject(door, { layer: Layer.water }),
        team: (adapter, door) => adapter.setObject(door, { layer: Layer.door, group: Group.red }),
        owner: (adapter, door) => adapter.setObject(door, { layer: Layer.door, owner: 7 }),
        option: (adapter) => adapter.setOptions(Options.ghosts),
        flag: (adapter) => adapter.setIgnore(Group.house, true),
    };
    for (const [name, change] of Object.entries(changes)) {
        const world = await WORLDS[engine]({ gravity: 10, hasAdapter: true });
        const door = world.add({ layer: Layer.door, group: Group.house },
            { x: 0, y: 2, isFixed: true });
        const crate = world.add({ layer: Layer.crate, group: Group.red, owner: 7 }, { x: 0, y: 0 });
        run(world, 300);
        const before = world.sleeps(crate) && world.depth(crate) < 0.5 ? "sleeps" : "is restless";
        change(world.adapter, door);
        run(world, 120);
        console.log(`${name}: ${before}, ${world.depth(crate) > 4 ? "falls" : "stays"}`);
    }
}

// A crate sleeps inside a door that it ignores, until the door or the options change.
async function reopen() {
    for (const layer of [Layer.door, Layer.open]) {
        const world = await WORLDS[engine]({ gravity: 0, hasAdapter: true });
        world.adapter.setOptions(layer === Layer.door ? Options.ghosts : 0);
        const door = world.add({ layer }, { x: 0, y: 1.9, isFixed: true });
        const crate = world.add({ layer: Layer.crate }, { x: 0, y: 0 });
        run(world, 300);
        const before = world.sleeps(crate) && !world.touched.has(crate) ? "sleeps" : "is restless";
        if (layer === Layer.door) {
            world.adapter.setOptions(0);
        } else {
            world.adapter.setObject(door, { layer: Layer.door });
        }
        run(world, 3);
        console.log(`${before}, ${world.touched.has(crate) ? "touches" : "is missed"}`);
    }
}

// Rapier's character controller walks at a door of each team.
async function character() {
    for (const team of ["red", "blue"]) {
        const { world, adapter, add, step } =
            await WORLDS[engine]({ gravity: 0, hasAdapter: true });
        const object = { layer: Layer.crate, group: Group.red };
        const walker = add(object, { x: 0, y: 0, isFixed: true });
        add({ layer: Layer.water }, { x: 3, y: 0, isFixed: true });
        add({ layer: Layer.door, group: Group[team] }, { x: 7, y: 0, isFixed: true });
        step();
        const controller = world.createCharacterController(0.01);
        controller.computeColliderMovement(walker, { x: 10, y: 0, z: 0 }, undefined, undefined,
            (collider) => adapter.stops(object, collider));
        console.log(`${team}: ${Math.round(controller.computedMovement().x)}`);
    }
}

const scenes = {
    adapter: () => pairs(true), filters: () => pairs(false), trapdoor, reopen, character,
};
await scenes[scene]();
