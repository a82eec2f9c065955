// node use_extension.js EXTENSION WORKSPACE: uses an unpacked extension as a person would, with a
// mock of the editor and the real server, which is at tools/layerc in the workspace.
"use strict";

const assert = require("node:assert/strict");
const Module = require("node:module");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { vscode, editor } = require("./mock_vscode");

const load = Module._load;
Module._load = (name, ...rest) => (name === "vscode" ? vscode : load(name, ...rest));

const [extensionFolder, workspace] = process.argv.slice(2);
const manifest = require(path.join(extensionFolder, "package.json"));
const extension = require(path.join(extensionFolder, manifest.main));

let text = "layer wall, hero\nignore wall with hera\n";
const document = { uri: vscode.Uri.file(path.join(workspace, "game.layers")), version: 1,
                   languageId: "layers", getText: () => text };

async function until(what, holds) {
    for (let waited = 0; !holds(); waited += 20) {
        assert(waited < 60000, `gave up waiting for ${what}`);
        await sleep(20);
    }
}

function retypeLine(line, typed) {
    const lines = text.split("\n");
    const range = new vscode.Range(line, 0, line, lines[line].length);
    text = lines.with(line, typed).join("\n");
    document.version++;
    editor.edited.fire({ document, contentChanges: [{ range, text: typed }] });
}

const messages = () => editor.diagnostics.get(document.uri.toString())?.map((item) => item.message);

async function startWithAWrongPathAndMendIt(subscriptions) {
    editor.settings["layerc.path"] = "tools/missing";
    await extension.activate({ subscriptions });
    assert.match(editor.errors.splice(0).join(), /tools.missing lsp.*layerc\.path/);
    assert.deepEqual([...editor.commands.keys()].sort(),
                     manifest.contributes.commands.map(({ command }) => command).sort());
    editor.settings["layerc.path"] = "tools/layerc";
    editor.configured.fire({ affectsConfiguration: (name) => name === "layerc.path" });
    await until("diagnostics", () => messages());
    assert.deepEqual(messages(), ["unknown layer or set 'hera'; did you mean 'hero'?"]);
}

async function useTheReport() {
    const show = editor.commands.get("layerc.showReport");
    await show();
    assert.match(editor.errors.splice(0).join(), /there is no report: unknown layer/);
    retypeLine(1, "ignore wall with hero");
    await show();
    await show(document.uri);
    const [panel, ...others] = editor.panels;
    assert.deepEqual([others, messages(), panel.title], [[], [], "Report: game.layers"]);
    assert.equal(panel.place.viewColumn, vscode.ViewColumn.Beside);
    assert(panel.options.enableScripts);
    assert.match(panel.webview.html, /<!DOCTYPE html>[^]*"hero"/);

    retypeLine(0, "layer wall, hero, unicorn");
    await until("the new layer", () => panel.webview.html.includes("unicorn"));
    retypeLine(0, "layer wall,,");
    await until("the mark", () => panel.title.endsWith("(out of date)"));
    assert.match(panel.webview.html, /unicorn/);
    retypeLine(0, "layer wall, hero");
    await until("the mark to go", () => !panel.title.endsWith("(out of date)"));
}

async function main() {
    vscode.workspace.workspaceFolders = [{ uri: vscode.Uri.file(workspace), name: "game" }];
    vscode.workspace.textDocuments.push(document);
    vscode.window.activeTextEditor = { document };
    const subscriptions = [];
    await startWithAWrongPathAndMendIt(subscriptions);
    await useTheReport();

    await editor.commands.get("layerc.restart")();
    const { token } = new vscode.CancellationTokenSource();
    const hover = await editor.providers.registerHoverProvider.provideHover(
        document, new vscode.Position(0, 7), token);
    assert.match(hover.contents.value, /collides with `wall`$/);

    await extension.deactivate();
    subscriptions.forEach((subscription) => subscription.dispose());
    assert.deepEqual(editor.errors, []);
    console.log("finished");
}

main().catch((error) => {
    console.error(error);
    process.exit(1);
});
