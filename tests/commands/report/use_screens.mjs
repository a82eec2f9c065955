// Small screens, and paper.
import assert from "node:assert/strict";
import { cell, click, count, countInSight, pageTest, search, text } from "./using.mjs";

const PHONE = { width: 390, height: 720 };

pageTest("a phone shows every tab and the deciding line", "game.html", async (page) => {
    assert.equal(await countInSight(page, "nav button"), 5);
    await click(page, cell("player with goal"));
    assert.equal(await countInSight(page, ".reasons figure"), 3);
    await click(page, ".close");
    assert.equal(await countInSight(page, cell("player with goal")), 1);
}, PHONE);

// The last is 1280x720 at a zoom of 200%.
for (const [width, height] of [[390, 720], [667, 375], [640, 360]]) {
    pageTest(`${width}x${height} shows cells`, "wide.html", async (page) => {
        assert.ok(await countInSight(page, "td[title]") >= 60);
    }, { width, height });
    pageTest(`${width}x${height} has room for every switch`, "teams.html", async (page) => {
        assert.equal(await countInSight(page, "nav button, select, label"), 6 + 3);
        assert.equal(await countInSight(page, "td[title]"), 10);
    }, { width, height });
}

pageTest("an answer that goes on says so", "game.html#a=player&b=goal", async (page) => {
    assert.equal(await countInSight(page, "td.chosen"), 1);
    let clicks = 0;
    for (; await countInSight(page, "#more-below") && clicks < 9; clicks++) {
        await click(page, "#more-below");
    }
    assert.ok(clicks > 0);
    assert.equal(await countInSight(page, ".added, #more-below"), 1);
}, { width: 667, height: 375 });

const fire = (page, name) => page.evaluate((type) => dispatchEvent(new Event(type)), name);

pageTest("printing has every cell", "wide.html", async (page) => {
    await fire(page, "beforeprint");
    const titles = await page.$$eval("#printed td[title]", (all) => all.map((td) => td.title));
    assert.equal(new Set(titles).size, 150 * 151 / 2);
    assert.equal(await count(page, "#printed .warning"), 0);
    await fire(page, "afterprint");
    assert.equal(await count(page, "#printed"), 0);
});

pageTest("printing says what it leaves out", "large.html#tab=Shapes", async (page) => {
    await search(page, "unit99.part with *");
    await fire(page, "beforeprint");
    assert.match(await text(page, "#printed .warning"), /12 of 12 rows and 200 of 1200 columns/);
    assert.equal(await count(page, "#printed td[title]"), 12 * 200);
});
