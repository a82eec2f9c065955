// Prints the least time of a layer pair and of a bare load, in nanoseconds.
import { NUM_LAYERS, layerPair } from "./game.mjs";

const COUNT = 4096;
const REPEATS = 200;
const ids = Uint16Array.from({ length: COUNT + 1 }, () => Math.random() * NUM_LAYERS);
const cells = Uint8Array.from({ length: NUM_LAYERS * 64 }, (_, i) => layerPair(i >> 6, i & 63));

function generated() {
    let sum = 0;
    for (let i = 0; i < COUNT; i++) {
        sum += layerPair(ids[i], ids[i + 1]);
    }
    return sum;
}

function bare() {
    let sum = 0;
    for (let i = 0; i < COUNT; i++) {
        sum += cells[ids[i] * 64 + ids[i + 1]];
    }
    return sum;
}

const wanted = bare();
const least = [Infinity, Infinity];
for (let round = 0; round < 40; round++) {
    [generated, bare].forEach((loop, which) => {
        const start = performance.now();
        for (let repeat = 0; repeat < REPEATS; repeat++) {
            if (loop() !== wanted) {
                throw new Error("the sums differ");
            }
        }
        least[which] = Math.min(least[which], (performance.now() - start) * 1e6 / COUNT / REPEATS);
    });
}
console.log("layerPair", ...least);
