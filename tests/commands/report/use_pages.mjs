// Uses the pages that test_browser.py has written to the current folder, as a person would.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, withPage } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

const pageTest = (name, file, use) => test(name, () => withPage(browser, file, use));
const texts = (page, selector) => page.locator(selector).allTextContents();
const cell = (pair) => `td[title^="${pair}:"]`;

pageTest("the matrix is Unity's triangle, and a click explains", "game.html", async (page) => {
    const rows = await texts(page, "th[scope=row]");
    assert.deepEqual(rows.slice(0, 2), ["World", "Player"]);
    assert.deepEqual(await texts(page, "th[scope=col]"), [...rows].reverse());
    assert.equal(await page.locator("td[title]").count(), 12 * 13 / 2);
    await page.click(cell("player with goal"));
    assert.deepEqual(await texts(page, "#panel pre"), ['layer goal "Goal" sensor',
        "no sense goal with player", "collide goal with player", "ignore player with goal"]);
});

pageTest("outcomes differ in sign, not only in colour", "game.html", async (page) => {
    const signs = new Set();
    for (const other of ["player", "coin", "water", "ui"]) {
        signs.add(await page.textContent(cell(`player with ${other}`)));
    }
    assert.equal(signs.size, 4);
});

pageTest("the keyboard does it all", "game.html", async (page) => {
    for (const key of ["/", "Tab", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp", "ArrowUp"]) {
        await page.keyboard.press(key);
    }
    assert.equal(await page.textContent("#panel h2"), "World with Water");
});

pageTest("a search narrows each view", "game.html", async (page) => {
    await page.fill("#search", "RAGDOLL, coin");
    assert.deepEqual(await texts(page, "th[scope=row]"), ["Ragdoll limb", "Coin"]);
    assert.equal(await page.locator("td[title]").count(), 2 * 12);
    await page.fill("#search", "coin with player");
    assert.equal(await page.textContent(".verdict strong"), "sensor");
    await page.fill("#search", '"coin", "play"');
    assert.deepEqual(await texts(page, "th[scope=row]"), ["Coin"]);
    await page.fill("#search", "nothing (");
    assert.equal(await page.textContent("#view"), "No layer matches the search.");
    for (const [tab, search, selector, found] of [
        ["#Groups", "drones", ".node:not(.dimmed) title", ["red_drones"]],
        ["#Prefabs", "palm", ".card li:first-child bdi", ["ragdoll"]],
        ["#Masks", "water", ".listing bdi", ["Water"]],
    ]) {
        await page.click(tab);
        await page.fill("#search", search);
        assert.deepEqual(await texts(page, selector), found);
    }
});

pageTest("groups are drawn with their links and flags", "game.html", async (page) => {
    await page.click("#Groups");
    assert.deepEqual(await texts(page, ".node.ignore:has-text('ignore') title"),
        ["red_team", "red_guards", "crane.arm"]);
    assert.deepEqual(await texts(page, ".node.local title"), ["crane.arm"]);
    assert.equal(await page.locator("path.link").count(), 3);
    await page.click(".node:has-text('Drones')");
    assert.deepEqual(await texts(page, ".node.traced title"), ["red_team", "red_drones"]);
    await page.click("#panel button");
    assert.deepEqual(await texts(page, "th[scope=row]"), ["drone.hull"]);
});

pageTest("no two groups are drawn on one spot", "large.html", async (page) => {
    await page.click("#Groups");
    const boxes = await page.$$eval(".node rect", (rects) =>
        rects.map((rect) => rect.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.equal(boxes.length, 160);
    assert.ok(boxes.every((a) => boxes.every((b) => a === b || !overlap(a, b))));
});

pageTest("a prefab shows its parts and joints", "game.html", async (page) => {
    await page.click("#Prefabs");
    assert.deepEqual(await texts(page, ".card pre"), ["ignore torso with head, hand"]);
    assert.deepEqual(await texts(page, ".card li:has-text('grab') .chip"), ["World", "sensor"]);
    await page.click("text=Its matrix");
    assert.equal(await page.locator("td[title]").count(), 3 * 3);
});

pageTest("masks have a bit for each layer number", "game.html", async (page) => {
    await page.click("#Masks");
    assert.deepEqual(await texts(page, "tr:has-text('actors') :is(code, .chip)"),
        ["0x0006", "Player", "Enemy"]);
    // The goal is layer 9, and meets only the player, layer 1, which it does not sense.
    assert.deepEqual(await texts(page, "tr:has([title=goal]) code"),
        ["0x0200", "0x0002", "0x0000", "0x0002"]);
});

pageTest("markup stays text", "markup.html", async (page) => {
    const markup = process.argv[2];
    for (const [tab, target] of [["#Layers", "td[title]"], ["#Shapes", "td[title]"],
        ["#Groups", ".node"], ["#Prefabs", ".card"], ["#Masks", ".listing"]]) {
        await page.click(tab);
        await page.fill("#search", "<img");
        await page.locator(target).first().click();
        assert.ok((await page.textContent("main")).includes(markup), tab);
        assert.equal(await page.locator("img, b, main script").count(), 0);
    }
    assert.equal(await page.title(), "markup.layers: collision rules");
});

pageTest("one layer is enough", "least.html", async (page) => {
    assert.equal(await page.textContent(".verdict strong"), "collision");
    for (const tab of ["Shapes", "Groups", "Prefabs"]) {
        await page.click(`#${tab}`);
        assert.equal(await page.textContent("#view"),
            `These rules declare no ${tab.toLowerCase()}.`);
    }
});

pageTest("a large matrix builds only what is in sight", "large.html", async (page) => {
    await page.click("#Shapes");
    assert.ok(await page.locator("td").count() < 1500);
    await page.$eval(".matrix", (matrix) => matrix.scrollTo(0, matrix.scrollHeight));
    await page.click(cell("unit99.part5.trim with unit99.part5.trim"));
    await page.$eval(".matrix", (matrix) => matrix.scrollTo(matrix.scrollWidth, 0));
    await page.click(cell("unit0.part0.hull with unit0.part0.trim"));
    assert.match(await page.textContent(".reasons"), /shapes of the body unit0.part0/);
});

pageTest("paths are left out once there are too many", "deep.html", async (page) => {
    await page.click("#Shapes");
    await page.fill("#search", "s101 with s100");
    assert.match(await page.textContent(".reasons"), /g101 is in g100.*ancestor is g100/);
    await page.fill("#search", "s399 with s100");
    assert.match(await page.textContent(".reasons"), /no room for the path.*ancestor is g100/);
});

pageTest("the language's limits fit", "widest.html", async (page) => {
    await page.click(cell("l0 with l4095"));
    assert.deepEqual(await texts(page, ".reasons pre"), ["ignore l0 with l6, l4095"]);
    await page.click("#Shapes");
    await page.click(cell("s0 with s65534"));
    assert.equal(await page.textContent(".verdict strong"), "none");
    await page.click("#Groups");
    assert.equal(await page.locator(".node").count(), 4096);
    await page.click("#Masks");
    assert.match(await page.textContent(".hint"), /go past 63/);
    await page.click("#Prefabs");
    await page.click(".sheet > .more");
    assert.equal(await page.locator(".card").count(), 200);
});
