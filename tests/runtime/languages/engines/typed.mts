// Only for tsc: the generated types must fit the engines' own, and must refuse mistakes.
import RAPIER from "@dimforge/rapier2d-compat";
import Matter from "matter-js";
import { Circle, World } from "planck";
import { Group, Layer, Outcome, findLayer, ignoreFlags, objectOutcome } from "./game.mjs";
import * as matter from "./game_matter.mjs";
import * as planck from "./game_planck.mjs";
import * as rapier from "./game_rapier.mjs";

const crate = { layer: findLayer("crate"), group: Group.red };
export const outcome: Outcome = objectOutcome(crate, { layer: Layer.door }, ignoreFlags());
// @ts-expect-error: there is no such layer
objectOutcome(crate, { layer: Layer.dor });
// @ts-expect-error: there is no such field
objectOutcome(crate, { team: Group.red });

const rapierWorld = new RAPIER.World({ x: 0, y: 0 });
const rapierAdapter = new rapier.Adapter(rapierWorld);
const ball = RAPIER.ColliderDesc.ball(1).setCollisionGroups(rapier.objectFilter(crate));
rapierAdapter.setObject(rapierWorld.createCollider(ball), crate);
rapierAdapter.step(new RAPIER.EventQueue(true));
rapierWorld.step(new RAPIER.EventQueue(true), rapierAdapter.hooks);
// @ts-expect-error: a description is no collider
rapierAdapter.setObject(RAPIER.RigidBodyDesc.dynamic(), crate);

const body = Matter.Bodies.circle(0, 0, 1, { collisionFilter: matter.layerFilter(Layer.door) });
new matter.Adapter(Matter, Matter.Engine.create()).setObject(body, crate);

const world = new World();
const definition = { shape: new Circle(1), ...planck.objectFilter(crate) };
new planck.Adapter(world).setObject(world.createBody().createFixture(definition), crate);
