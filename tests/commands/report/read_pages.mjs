// node read_pages.mjs ADDRESSES.json: goes to each address of each page, and prints what it sees.
import { readFileSync } from "node:fs";
import { launch, withPage } from "./browser.mjs";

async function readAddresses(addresses) {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const readSteps = (section) => all(`.${section} li`).map((step) => ({
        text: step.querySelector("p").textContent,
        line: Number(step.querySelector("figcaption")?.textContent.split(":")[1] ?? 0),
        below: step.querySelector("pre, mark")?.textContent ?? "",
    }));
    const seen = [];
    for (const address of addresses) {
        await new Promise((arrived) => {
            addEventListener("hashchange", arrived, { once: true });
            location.hash = `${address}&visit=${seen.length}`;
        });
        seen.push({
            cells: all("td[title]").map((cell) => [cell.title, cell.firstChild.classList[1]]),
            outcome: document.querySelector(".verdict strong").textContent,
            wish: document.querySelector(".edits h3").textContent.split(" ").pop(),
            reasons: [...readSteps("reasons"), ...readSteps("event")],
            others: readSteps("others"),
            edits: readSteps("edits"),
        });
    }
    return seen;
}

const browser = await launch();
const pages = {};
const roomForAll = { width: 2400, height: 1800 };
for (const [file, addresses] of Object.entries(JSON.parse(readFileSync(process.argv[2])))) {
    pages[file] = await withPage(browser, file,
        (page) => page.evaluate(readAddresses, addresses), roomForAll);
}
await browser.close();
console.log(JSON.stringify(pages));
