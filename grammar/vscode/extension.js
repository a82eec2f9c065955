// Starts `layerc lsp` for .layers files, and adds the extension's commands.
"use strict";

const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");
const { ReportPanels } = require("./report");

/** It is null while no server runs. @type {LanguageClient | null} */
let client = null;

/** A bare name is looked for on the PATH. */
function programPath() {
    const setting = vscode.workspace.getConfiguration("layerc").get("path", "") || "layerc";
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
    return folder && path.basename(setting) !== setting ? path.resolve(folder, setting) : setting;
}

async function stopServer() {
    const running = client;
    client = null;
    if (running?.isRunning()) {
        await running.stop();
    }
}

/** @param {vscode.FileSystemWatcher} watcher @param {vscode.OutputChannel} outputChannel */
async function restartServer(watcher, outputChannel) {
    await stopServer();
    const command = programPath();
    const starting = new LanguageClient("layerc", "layerc", { command, args: ["lsp"] }, {
        documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "layers" })),
        synchronize: { fileEvents: watcher },
        outputChannel,
    });
    try {
        await starting.start();
        client = starting;
    } catch {
        vscode.window.showErrorMessage(
            `Could not run '${command} lsp'. Install layerc with its language server, or name ` +
            "the program in the setting layerc.path.");
    }
}

/** @param {vscode.Uri} uri @returns {Promise<string | null>} */
async function fetchReport(uri) {
    if (!client) {
        throw new Error("the language server is not running");
    }
    return client.sendRequest("layerc/report",
                              { textDocument: { uri: client.code2ProtocolConverter.asUri(uri) } });
}

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
    const watcher = vscode.workspace.createFileSystemWatcher("**/*.layers");
    const output = vscode.window.createOutputChannel("layerc");
    const reports = new ReportPanels(fetchReport);
    // Each restart waits for the one before it, or two servers could be left running.
    let started = Promise.resolve();
    const restart = () => (started = started.then(() => restartServer(watcher, output)));
    context.subscriptions.push(
        watcher, output, reports,
        vscode.commands.registerCommand("layerc.restart", restart),
        vscode.commands.registerCommand("layerc.showReport", (uri) =>
            reports.show(uri ?? vscode.window.activeTextEditor?.document.uri)),
        vscode.workspace.onDidChangeConfiguration((change) =>
            change.affectsConfiguration("layerc.path") && restart()),
        vscode.workspace.onDidChangeTextDocument(({ document }) =>
            document.languageId === "layers" && reports.refreshSoon()),
        watcher.onDidChange(() => reports.refreshSoon()));
    await restart();
}

module.exports = { activate, deactivate: stopServer };
