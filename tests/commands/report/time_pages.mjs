// node time_pages.mjs PAGE...: the best of several interleaved rounds, in milliseconds.
import { statSync } from "node:fs";
import { launch, withPage } from "./browser.mjs";

const ROUNDS = 7;

async function measure() {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await painted();
    const opened = performance.now();
    document.getElementById("Shapes").click();
    await painted();
    return [opened, performance.now() - opened];
}

const browser = await launch();
const best = new Map(process.argv.slice(2).map((file) => [file, [Infinity, Infinity]]));
for (let round = 0; round < ROUNDS; round++) {
    for (const [file, before] of best) {
        const times = await withPage(browser, file, (page) => page.evaluate(measure));
        best.set(file, times.map((time, i) => Math.round(Math.min(time, before[i]))));
    }
}
await browser.close();
console.table([...best].map(([page, [open, shapes]]) =>
    ({ page, kB: Math.round(statSync(page).size / 1000), open, "show shapes": shapes })));
