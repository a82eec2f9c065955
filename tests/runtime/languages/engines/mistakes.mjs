// node mistakes.mjs ENGINE: prints what an adapter and the filter functions say of bad objects.
import { Group, Layer, NUM_LAYERS, layerName } from "./game.mjs";
import { WORLDS } from "./worlds.mjs";

const engine = process.argv[2];
const { layerFilter, objectFilter } = await import(`./game_${engine.replace("2d", "")}.mjs`);
const { adapter, add } = await WORLDS[engine]({ gravity: 0, hasAdapter: true });
const door = add({ layer: Layer.door }, { x: 0, y: 0 });

function attempt(action) {
    try {
        action();
        console.log("accepted");
    } catch (error) {
        console.log(error.message);
    }
}

for (const object of [
    { layer: Layer.Misspelt }, { group: Group.Misspelt }, { layer: "coin" }, { layer: NUM_LAYERS },
    { layer: 0.5 }, { group: -1 }, { shape: 99 }, { team: Group.red },
]) {
    attempt(() => adapter.setObject(door, object));
    attempt(() => objectFilter(object));
}
attempt(() => layerFilter(Layer.Misspelt));
console.log(layerName(adapter.getObject(door).layer));
attempt(() => adapter.setObject(door, { health: 3 }));
