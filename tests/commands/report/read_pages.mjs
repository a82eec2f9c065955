// node read_pages.mjs PAGE...: clicks every cell of each page, and prints what it sees as JSON.
import { launch, withPage } from "./browser.mjs";

function readMatrices() {
    const readSteps = (list) => [...document.querySelectorAll(`${list} li`)].map((step) => ({
        text: step.querySelector("p").textContent,
        line: Number(step.querySelector("figcaption")?.textContent.split(":")[1] ?? 0),
        below: step.querySelector("pre")?.textContent ?? "",
    }));
    const readCell = (title) => {
        const cell = document.querySelector(`td[title="${title}"]`);
        const [a, , b] = title.split(/:? /);
        cell.click();
        return {
            a,
            b,
            mark: cell.firstChild.classList[1],
            outcome: document.querySelector(".verdict strong").textContent,
            wish: document.querySelector("h3:last-of-type").textContent.split(" ").pop(),
            reasons: readSteps(".reasons"),
            edits: readSteps(".edits"),
        };
    };
    const readAfterClicking = (id) => {
        document.getElementById(id)?.click();
        return [...document.querySelectorAll("td[title]")].map((cell) => cell.title).map(readCell);
    };
    return ["Layers", "Shapes", "apart"].map(readAfterClicking);
}

const browser = await launch();
const pages = [];
for (const file of process.argv.slice(2)) {
    const roomForAll = { width: 2400, height: 1800 };
    pages.push(await withPage(browser, file, (page) => page.evaluate(readMatrices), roomForAll));
}
await browser.close();
console.log(JSON.stringify(pages));
