// Builds scenes in the Nape engine, and asks it about every pair of shapes.
//
//     node oracle.mjs NAPE_SCRIPT scenes.json > verdicts.json
//
// test_nape.py describes the scenes. Nothing here works out an outcome: parts keep the groups that
// they were given, and Nape does the inheriting, the ancestors and the joints.
import { readFileSync } from "node:fs";
import process from "node:process";
import { runInThisContext } from "node:vm";

const CHANNELS = { collide: "collision", sense: "sensor", flow: "fluid" };

// The package's module has no "type" to say that it is one, so its plain script is loaded.
function loadNape(path) {
  let loaded;
  globalThis.window = globalThis;
  globalThis.define = (factory) => {
    loaded = factory();
  };
  runInThisContext(readFileSync(path, "utf8"));
  return loaded;
}

const nape = loadNape(process.argv[2]);

// Parents are linked first, since Nape does not update the depth of a subtree attached later.
function addGroups(made, scene, ids) {
  const add = (id) => {
    if (!made.has(id)) {
      const { ignore, parent } = scene.groups[id];
      const group = new nape.dynamics.InteractionGroup(ignore);
      group.set_group(parent ? add(parent) : null);
      made.set(id, group);
    }
    return made.get(id);
  };
  ids.forEach(add);
  return made;
}

function makeShape(layer, own) {
  const shape = new nape.shape.Circle(1);
  for (const [relation, channel] of Object.entries(CHANNELS)) {
    shape.get_filter()[`set_${channel}Group`](1 << layer.number);
    shape.get_filter()[`set_${channel}Mask`](layer[relation]);
  }
  shape.set_sensorEnabled(layer.sensor || own.sensor);
  shape.set_fluidEnabled(layer.fluid || own.fluid);
  return shape;
}

class World {
  space = new nape.space.Space();
  bodyCount = 0;

  // Bodies stand well apart, so that the step has no contacts to solve.
  makeBody() {
    const body = new nape.phys.Body();
    body.get_position().set_x(10 * this.bodyCount++);
    return body;
  }

  addAlone(shape) {
    const body = this.makeBody();
    shape.set_body(body);
    body.set_space(this.space);
    return shape;
  }

  makePart(part, instance) {
    let made;
    if (part.kind === "shape") {
      made = makeShape(part.layer, part);
      instance.shapes.push(made);
    } else if (part.kind === "body") {
      made = this.makeBody();
      instance.bodies.set(part.id, made);
      part.parts.forEach((shape) => this.makePart(shape, instance).set_body(made));
    } else {
      made = new nape.phys.Compound();
      // Nape cannot step a body that has no shape, and so no mass.
      const inside = part.parts.filter((each) => each.kind !== "body" || each.parts.length > 0);
      inside.forEach((each) => this.makePart(each, instance).set_compound(made));
      part.joints.forEach((ends) => this.addJoint(made, ends.map((id) => instance.bodies.get(id))));
    }
    made.set_group(part.group ? instance.groups.get(part.group) : null);
    return made;
  }

  addJoint(compound, [first, second]) {
    if (first && second && first !== second) {
      const origin = () => new nape.geom.Vec2();
      const joint = new nape.constraint.DistanceJoint(first, second, origin(), origin(), 0, 1e6);
      joint.set_ignore(true);
      joint.set_compound(compound);
    }
  }

  // One instance of every prefab, with its own local groups. Returns the shapes in order.
  addInstance(scene, sharedGroups) {
    const groups = addGroups(new Map(sharedGroups), scene, scene.local);
    const instance = { groups, shapes: [], bodies: new Map() };
    for (const prefab of scene.prefabs) {
      const made = this.makePart(prefab, instance);
      if (prefab.kind === "shape") {
        this.addAlone(made);
      } else if (prefab.kind === "compound" || prefab.parts.length > 0) {
        made.set_space(this.space);
      }
    }
    return instance.shapes;
  }

  verdicts(rows, columns) {
    const verdict = (a, b) => String(this.space.interactionType(a, b) ?? "none").toLowerCase();
    return rows.map((a) => columns.map((b) => verdict(a, b)));
  }
}

function judge(scene) {
  const world = new World();
  const shared = addGroups(new Map(), scene, scene.shared);
  const [first, second] = [1, 2].map(() => world.addInstance(scene, shared));
  const [rows, columns] = [1, 2].map(() =>
    scene.layers.map((layer) => world.addAlone(makeShape(layer, { sensor: false, fluid: false }))),
  );
  // Until the first step bodies have no mass, and never collide.
  world.space.step(1 / 60);
  return {
    layers: world.verdicts(rows, columns),
    together: world.verdicts(first, first),
    apart: world.verdicts(first, second),
  };
}

const scenes = JSON.parse(readFileSync(process.argv[3], "utf8"));
process.stdout.write(JSON.stringify(scenes.map(judge)));
