// The tabs besides the matrices, and rule files at the extremes.
import assert from "node:assert/strict";
import { cell, click, count, countInSight, pageTest, scroll, search, text, texts }
    from "./using.mjs";

pageTest("groups are drawn with their links and flags", "game.html#tab=Groups", async (page) => {
    assert.deepEqual(await texts(page, ".node.ignore title"),
        ["red_team", "red_guards", "crane.arm"]);
    assert.deepEqual(await texts(page, ".node.local title"), ["crane.arm"]);
    assert.equal(await count(page, "path.link"), 3);
    await click(page, '.node[data-group="2"]');
    await page.reload();
    assert.deepEqual(await texts(page, ".node.traced title"), ["red_team", "red_drones"]);
    await click(page, "#panel button.chip");
    assert.equal(await text(page, "#view h2"), "drone.hull");
});

pageTest("teams and pinned numbers are shown", "teams.html#tab=Groups&a=blue", async (page) => {
    assert.deepEqual(await texts(page, ".node.team title"), ["red", "blue"]);
    assert.deepEqual(await texts(page, "#panel span.chip"), ["number 7", "team"]);
    await click(page, "#Prefabs");
    assert.deepEqual(await texts(page, ".card .chip:first-of-type, .kind + .link + .chip"),
        ["number 1", "number 2", "number 9"]);
});

pageTest("an event lists its pairs, in its order", "teams.html#tab=Events", async (page) => {
    assert.deepEqual(await texts(page, ".card .pair"), ["✓shot with wall", "✓shot with soldier"]);
    await page.select("#kinship", "1");
    await click(page, ".pair:last-child");
    assert.equal(await text(page, ".pair:last-child, .verdict strong"), "shot with soldier|none");
});

pageTest("no two groups are drawn on one spot", "large.html#tab=Groups", async (page) => {
    const boxes = await page.$$eval(".node rect", (rects) =>
        rects.map((rect) => rect.getBoundingClientRect().toJSON()));
    const overlap = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.equal(boxes.length, 160);
    assert.ok(boxes.every((a) => boxes.every((b) => a === b || !overlap(a, b))));
});

pageTest("a prefab shows its parts and joints", "game.html#tab=Prefabs", async (page) => {
    assert.deepEqual(await texts(page, ".card pre"), ["ignore torso with head, hand"]);
    assert.deepEqual(await texts(page, "li[title=grab] .chip"), ["number 7", "World", "sensor"]);
    await click(page, ".card > .link");
    assert.equal(await count(page, "td[title]"), 3 * 3);
});

pageTest("masks have a bit for each layer number", "game.html#tab=Masks", async (page) => {
    assert.match(await text(page, ".hint"), /layerc pack and layerc build --engine are different/);
    await search(page, "actors, goal");
    // The goal is layer 9, and meets only the player, layer 1, which it does not sense.
    assert.deepEqual(await texts(page, "td :is(code, .layer)"),
        ["0x0006", "Player", "Enemy", "0x0200", "0x0002", "0x0000", "0x0002"]);
});

pageTest("masks keep their headings", "wide.html#tab=Masks", async (page) => {
    await scroll(page, ".sheet", 0, 1500);
    assert.equal(await countInSight(page, "[title=l0]"), 0);
    assert.equal(await countInSight(page, ".listing th"), 2);
});

pageTest("markup stays text", "markup.html", async (page) => {
    const markup = process.argv[2];
    await search(page, "<img with <img");
    for (const [tab, target] of [["#Layers", "td[title]"], ["#Shapes", "th"], ["#Groups", ".node"],
        ["#Prefabs", ".kind"], ["#Events", ".pair"], ["#Masks", ".listing"]]) {
        await click(page, tab);
        await click(page, target);
        assert.ok((await text(page, "main")).includes(markup), tab);
        assert.equal(await count(page, "img, b, main script"), 0);
    }
    await search(page, "<b>x");
    assert.equal(await text(page, ".warning"), "No layer or set matches “<b>x”.");
    assert.equal(await page.title(), "markup.layers: collision rules");
});

pageTest("one layer is enough", "least.html", async (page) => {
    await click(page, cell("a with a"));
    assert.equal(await text(page, ".verdict strong"), "collision");
    for (const tab of ["Shapes", "Groups", "Prefabs"]) {
        await click(page, `#${tab}`);
        assert.equal(await text(page, "#view"), `These rules declare no ${tab.toLowerCase()}.`);
    }
});

pageTest("the language's limits fit", "widest.html", async (page) => {
    await click(page, cell("l0 with l4095"));
    assert.deepEqual(await texts(page, ".reasons pre"), ["ignore l0 with l6, l4095"]);
    await click(page, "#Shapes");
    await click(page, cell("s0 with s65534"));
    assert.equal(await text(page, ".verdict strong"), "none");
    await click(page, "#Groups");
    assert.equal(await count(page, ".node"), 4096);
    await click(page, "#Masks");
    assert.match(await text(page, ".hint"), /go past 63/);
    await click(page, "#Prefabs");
    await click(page, ".sheet > .more");
    assert.equal(await count(page, ".card"), 200);
});
