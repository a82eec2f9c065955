// The search box.
import assert from "node:assert/strict";
import { click, count, pageTest, search, text, texts } from "./using.mjs";

pageTest("two names open their answer, however they are joined", "wide.html", async (page) => {
    for (const words of ["l1 l12", "l1 and l12", "L1 with l12", "l1->l12", ' "l1"  "l12" ']) {
        await search(page, words);
        assert.equal(await text(page, "#panel h2"), "l1 with l12", words);
        assert.equal(await count(page, ".warning"), 0);
    }
});

pageTest("one name gives lists, not a strip", "wide.html", async (page) => {
    await search(page, "l149");
    assert.deepEqual(await texts(page, "#view summary"), ["✓collision (149)", "none (1)"]);
    assert.ok(await page.$eval(".sheet", (sheet) => sheet.scrollWidth <= sheet.clientWidth));
});

pageTest("a search narrows each view, and outlives a change of tab", "game.html", async (page) => {
    await search(page, "RAGDOLL limb, coin with *");
    assert.deepEqual(await texts(page, "th[scope=row]"), ["Ragdoll limb", "Coin"]);
    assert.equal(await count(page, "td[title]"), 2 * 12);
    await search(page, "ragdoll limb coin");
    assert.equal(await text(page, "#panel h2"), "Ragdoll limb with Coin");
    await search(page, "drones, palm, water");
    for (const [tab, selector, found] of [
        ["#Groups", ".node:not(.dimmed) title", ["red_drones"]],
        ["#Prefabs", ".card li:first-child bdi", ["ragdoll"]],
        ["#Masks", ".listing bdi", ["Water"]],
    ]) {
        await click(page, tab);
        assert.deepEqual(await texts(page, selector), found);
    }
});

pageTest("an unknown word is named", "game.html", async (page) => {
    await search(page, 'coin, "play" with (');
    assert.deepEqual(await texts(page, "#view > *"),
        ['No layer matches “"play"”.', "No layer matches “(”."]);
});

pageTest("a shape's name leads to Shapes, where it may meet a layer", "game.html", async (page) => {
    await search(page, "grab with debris");
    assert.equal(await text(page, ".warning"), "No layer matches “grab”.Show it in Shapes →");
    await click(page, ".warning button");
    assert.equal(await count(page, ".warning"), 0);
    assert.equal(await text(page, "#panel h2, .verdict strong"),
        "crane.hook.grab with Debris|sensor");
    await search(page, "debris");
    assert.equal(await text(page, "#view"), "No shape matches “debris”.Show it in Layers →");
});
