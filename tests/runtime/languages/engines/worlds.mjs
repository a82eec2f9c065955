// Rapier, matter-js and planck behind one interface, in metres and with y downwards. Without
// `hasAdapter`, a shape gets only its filter. `touched` holds the shapes that the engine reported.

async function rapier(dimensions, { gravity, hasAdapter }) {
    const { default: RAPIER } = await import(`@dimforge/rapier${dimensions}d-compat`);
    const { Adapter, objectFilter, queryFilter } = await import("./game_rapier.mjs");
    await RAPIER.init();
    const world = new RAPIER.World({ x: 0, y: gravity, z: 0 });
    const events = new RAPIER.EventQueue(true);
    const adapter = hasAdapter ? new Adapter(world) : null;
    const touched = new Set();
    return {
        adapter, touched, world, RAPIER,
        add(object, { x, y, speed = 0, isFixed = false }) {
            const body = RAPIER.RigidBodyDesc[isFixed ? "fixed" : "dynamic"]()
                .setTranslation(x, y, 0).setLinvel(speed, 0, 0);
            const box = RAPIER.ColliderDesc.cuboid(1, 1, 1)
                .setCollisionGroups(objectFilter(object))
                .setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
            const collider = world.createCollider(box, world.createRigidBody(body));
            adapter?.setObject(collider, object);
            return collider;
        },
        step() {
            if (adapter) {
                adapter.step(events);
            } else {
                world.step(events);
            }
            events.drainCollisionEvents((a, b) =>
                touched.add(world.getCollider(a)).add(world.getCollider(b)));
        },
        speed: (collider) => collider.parent().linvel().x,
        depth: (collider) => collider.translation().y,
        sleeps: (collider) => collider.parent().isSleeping(),
        isHit(query, collider) {
            const { x, y } = collider.translation();
            const ray = new RAPIER.Ray({ x, y: y - 2, z: 0 }, { x: 0, y: 1, z: 0 });
            return world.castRay(ray, 2, true, undefined, queryFilter(query)) !== null;
        },
    };
}

async function matter({ gravity, hasAdapter }) {
    const { default: Matter } = await import("matter-js");
    const { Adapter, objectFilter } = await import("./game_matter.mjs");
    const PIXELS = 20;
    const engine = Matter.Engine.create({ gravity: { y: gravity / 10 }, enableSleeping: true });
    const adapter = hasAdapter ? new Adapter(Matter, engine) : null;
    const touched = new Set();
    Matter.Events.on(engine, "collisionStart", ({ pairs }) =>
        pairs.forEach((pair) => touched.add(pair.bodyA.parent).add(pair.bodyB.parent)));
    return {
        adapter, touched,
        // A compound body, so that pairs name its parts.
        add(object, { x, y, speed = 0, isFixed = false }) {
            const parts = [Matter.Bodies.rectangle(x * PIXELS, y * PIXELS, 2 * PIXELS, 2 * PIXELS)];
            const body = Matter.Body.create(
                { parts, isStatic: isFixed, collisionFilter: objectFilter(object) });
            Matter.Body.setVelocity(body, { x: speed, y: 0 });
            Matter.Composite.add(engine.world, body);
            adapter?.setObject(body, object);
            return body;
        },
        step: () => Matter.Engine.update(engine, 1000 / 60),
        speed: (body) => body.velocity.x,
        depth: (body) => body.position.y / PIXELS,
        sleeps: (body) => body.isSleeping,
        isHit: (query, body) => adapter.queryAccepts(query, body),
    };
}

async function planck({ gravity, hasAdapter }) {
    const { Box, World } = await import("planck");
    const { Adapter, objectFilter } = await import("./game_planck.mjs");
    const world = new World({ gravity: { x: 0, y: gravity } });
    const adapter = hasAdapter ? new Adapter(world) : null;
    const touched = new Set();
    world.on("begin-contact", (pair) => touched.add(pair.getFixtureA()).add(pair.getFixtureB()));
    return {
        adapter, touched,
        add(object, { x, y, speed = 0, isFixed = false }) {
            const body = world.createBody({ type: isFixed ? "static" : "dynamic",
                position: { x, y }, linearVelocity: { x: speed, y: 0 } });
            const fixture = body.createFixture(
                { shape: new Box(1, 1), density: 1, ...objectFilter(object) });
            adapter?.setObject(fixture, object);
            return fixture;
        },
        step: () => world.step(1 / 60),
        speed: (fixture) => fixture.getBody().getLinearVelocity().x,
        depth: (fixture) => fixture.getBody().getPosition().y,
        sleeps: (fixture) => !fixture.getBody().isAwake(),
        isHit: (query, fixture) => adapter.queryAccepts(query, fixture),
    };
}

export const WORLDS = {
    rapier2d: (settings) => rapier(2, settings),
    rapier3d: (settings) => rapier(3, settings),
    matter,
    planck,
};
