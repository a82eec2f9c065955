// What the tests of the page share. They use the pages that in_browser.py has written to the
// current folder, as a person would.
import { after, test } from "node:test";
import { launch, withPage } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

export function pageTest(name, address, use, viewport) {
    test(name, () => withPage(browser, address, use, viewport));
}

export const texts = (page, selector) =>
    page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
export const text = async (page, selector) => (await texts(page, selector)).join("|");
export const count = async (page, selector) => (await texts(page, selector)).length;
export const cell = (pair) => `td[title^="${pair}:"]`;

/** Waits until what was done has been drawn. */
export const settle = (page) => page.evaluate(() =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export async function click(page, selector) {
    await settle(page);
    await page.click(selector);
}

export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await settle(page);
    }
}

export const search = (page, words) => page.$eval("#search", (box, value) => {
    box.value = value;
    box.dispatchEvent(new Event("input"));
}, words);

export const back = (page) => page.evaluate(() => new Promise((arrived) => {
    addEventListener("popstate", () => arrived(), { once: true });
    history.back();
}));

export async function scroll(page, selector, x, y) {
    await page.$eval(selector, (element, ...to) => element.scrollTo(...to), x, y);
    await settle(page);
}

/** How many of these are wholly on the screen, with nothing over them. */
export async function countInSight(page, selector) {
    await settle(page);
    return page.$$eval(selector, (elements) => elements.filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return [[left + 2, (top + bottom) / 2], [right - 2, (top + bottom) / 2],
            [(left + right) / 2, top + 2], [(left + right) / 2, bottom - 2]]
            .every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    }).length);
}
