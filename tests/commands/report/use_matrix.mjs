// The matrix, its keys and its switches, and the address that follows them.
import assert from "node:assert/strict";
import { back, cell, click, count, countInSight, pageTest, press, scroll, search, text, texts }
    from "./using.mjs";

const heading = (page) => text(page, "#panel h2");
const answer = (page) => text(page, ".verdict strong");

pageTest("the matrix is Unity's triangle, and a click explains", "game.html", async (page) => {
    const rows = await texts(page, "th[scope=row]");
    assert.deepEqual(rows.slice(0, 2), ["World", "Player"]);
    assert.deepEqual(await texts(page, "th[scope=col]"), [...rows].reverse());
    assert.equal(await count(page, "td[title]"), 12 * 13 / 2);
    assert.equal(await count(page, "#kinship, #responses, #Events"), 0);
    await click(page, cell("player with goal"));
    assert.deepEqual(await texts(page, "#panel pre"), ['layer goal "Goal" sensor',
        "no sense goal with player", "collide goal with player", "ignore player with goal"]);
    const others = ["player", "coin", "water", "ui"].map((other) => cell(`player with ${other}`));
    assert.equal(new Set(await texts(page, others.join())).size, 4, "signs, not only colours");
});

pageTest("the address holds everything, and Back undoes a step", "teams.html", async (page) => {
    await click(page, "#Shapes");
    await page.type("#search", "red, blue with *");
    await page.select("#kinship", "1");
    await click(page, "#option-friendly_fire");
    await click(page, cell("red_shot with blue_soldier"));
    assert.equal(await page.evaluate(() => location.hash), "#tab=Shapes&search=red%2C+blue+with+*" +
        "&if=same+team+and+friendly_fire&a=red_shot&b=blue_soldier");
    await page.reload();
    assert.equal(await heading(page), "red_shot with blue_soldier");
    assert.equal(await text(page, ".verdict .quiet"), "if same team and friendly_fire");
    assert.equal(await count(page, "td.chosen, #option-friendly_fire:checked"), 2);
    await back(page);
    assert.equal(await count(page, ".verdict"), 0);
    await back(page);
    assert.equal(await count(page, "#option-friendly_fire:checked"), 0);
    await back(page);
    await back(page);
    assert.equal(await page.$eval("#search", (box) => box.value), "");
    assert.equal(await text(page, "[aria-current=true]"), "Shapes3");
});

pageTest("a link to what is gone says so", "game.html#tab=Nothing&a=coin&b=gem", async (page) => {
    assert.equal(await text(page, "#panel .warning"), "These rules have no “gem”.");
});

pageTest("a link scrolls to its cell", "wide.html#a=l140&b=l100", async (page) => {
    assert.equal(await heading(page), "l140 with l100");
    assert.equal(await countInSight(page, `${cell("l100 with l140")}.chosen`), 1);
});

pageTest("other situations and directions", "teams.html#a=soldier&b=shot", async (page) => {
    assert.deepEqual(await texts(page, ".others li"),
        ["If same team and not friendly_fire: none", "If same owner: none"]);
    assert.match(await text(page, ".event p"), /event hit, swapped: as shot with soldier/);
    await click(page, ".others button");
    assert.equal(await answer(page), "none");
    assert.equal(await text(page, "#kinship :checked"), "same team");
    await click(page, "#responses");
    assert.equal(await count(page, "td[title]"), 4 * 4);
    await click(page, cell("radar -> soldier"));
    assert.equal(await answer(page), "sensor");
    await click(page, cell("soldier -> radar"));
    assert.equal(await answer(page), "none");
    assert.equal(await text(page, ".added"), "sense soldier -> radar if same team");
});

pageTest("the arrow keys work at once", "game.html", async (page) => {
    await press(page, "ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp", "ArrowUp");
    assert.equal(await heading(page), "World with Water");
    await press(page, "End");
    assert.equal(await heading(page), "World with World");
    await press(page, "/", "c", "ArrowLeft", "Delete");
    assert.equal(await page.$eval("#search", (box) => box.value), "");
    await press(page, "ArrowDown", "Escape");
    assert.equal(await count(page, ".verdict"), 0);
    await back(page);
    assert.equal(await heading(page), "World with UI");
});

pageTest("the keys go on from where the page is", "wide.html", async (page) => {
    const row = () => page.$eval("td.chosen", (chosen) => Number(chosen.dataset.row));
    await press(page, "ArrowDown", "PageDown", "PageDown");
    const paged = await row();
    await press(page, "ArrowDown");
    assert.ok(paged > 30);
    assert.equal(await row(), paged + 1);
    await scroll(page, ".matrix", 0, 100 * 24);
    await press(page, "ArrowDown", "ArrowDown");
    assert.equal(await row(), 101);
    assert.equal(await countInSight(page, "td.chosen"), 1);
});

pageTest("a name lists what it interacts with", "game.html", async (page) => {
    await click(page, 'th[data-row="1"]');
    assert.deepEqual(await texts(page, "#panel summary"),
        ["✓collision (8)", "≈fluid (1)", "◎sensor (1)", "none (2)"]);
    await click(page, "#panel details:nth-of-type(3) button");
    assert.equal(await heading(page), "Player with Coin");
});

pageTest("the deciding cell of a matrix is marked", "wide.html#a=l120&b=l149", async (page) => {
    assert.deepEqual(await texts(page, "figure th"), ["", "l119", "l120", "l121", "l149"]);
    assert.deepEqual(await texts(page, "figure tr:last-child td"), ["…", "Y", "N", "Y", "…"]);
    assert.equal(await text(page, "mark"), "N");
});

pageTest("long names are cut where they are alike", "names.html", async (page) => {
    for (const scope of ["row", "col"]) {
        const shown = await texts(page, `th[scope=${scope}]`);
        assert.equal(new Set(shown).size, 6);
        assert.ok(shown.every((name) => /…/.test(name) && /fire|ice|acid/.test(name)), shown);
    }
    assert.ok(await page.$$eval("th div", (boxes) => boxes.every((box) =>
        box.scrollWidth <= box.clientWidth + 1 && box.scrollHeight <= box.clientHeight + 1)));
});

pageTest("a large matrix builds only what is in sight", "large.html#tab=Shapes", async (page) => {
    assert.ok(await count(page, "td") < 1500);
    await scroll(page, ".matrix", 0, 1e6);
    await click(page, cell("unit99.part5.trim with unit99.part5.trim"));
    await scroll(page, ".matrix", 1e6, 0);
    await click(page, cell("unit0.part0.hull with unit0.part0.trim"));
    assert.match(await text(page, ".reasons"), /shapes of the body unit0.part0/);
});

pageTest("paths are left out once there are too many", "deep.html#tab=Shapes", async (page) => {
    await search(page, "s101 with s100");
    assert.match(await text(page, ".reasons"), /g101 is in g100.*ancestor is g100/);
    await search(page, "s399 with s100");
    assert.match(await text(page, ".reasons"), /no room for the path.*ancestor is g100/);
});
