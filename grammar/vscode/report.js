// Shows a rule file's report beside it, and keeps it up to date as the rules are typed.
"use strict";

const path = require("node:path");
const vscode = require("vscode");

/** How long the typing must pause, in milliseconds. */
const pause = 400;

/** @param {vscode.Uri} uri */
const titleOf = (uri) => `Report: ${path.posix.basename(uri.path)}`;

class ReportPanels {
    /** @param {(uri: vscode.Uri) => Promise<string | null>} fetchReport */
    constructor(fetchReport) {
        this.fetchReport = fetchReport;
        /** By address. @type {Map<string, {uri: vscode.Uri, panel: vscode.WebviewPanel}>} */
        this.open = new Map();
        /** @type {NodeJS.Timeout | undefined} */
        this.timer = undefined;
    }

    /** @param {vscode.Uri} uri */
    async pageFor(uri) {
        const page = await this.fetchReport(uri);
        if (page === null) {
            throw new Error("there is no report: the file cannot be read");
        }
        return page;
    }

    /** @param {vscode.Uri | undefined} uri */
    async show(uri) {
        if (!uri) {
            return;
        }
        try {
            const page = await this.pageFor(uri);
            const panel = this.open.get(uri.toString())?.panel ?? this.createPanel(uri);
            panel.title = titleOf(uri);
            panel.webview.html = page;
            panel.reveal(undefined, true);
        } catch (error) {
            vscode.window.showErrorMessage(`layerc: ${/** @type {Error} */ (error).message}`);
        }
    }

    /** @param {vscode.Uri} uri */
    createPanel(uri) {
        const panel = vscode.window.createWebviewPanel(
            "layerc.report", titleOf(uri),
            { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
            { enableScripts: true, localResourceRoots: [], retainContextWhenHidden: true });
        this.open.set(uri.toString(), { uri, panel });
        panel.onDidDispose(() => this.open.delete(uri.toString()));
        return panel;
    }

    /** Any rule file may be included by the one that a panel shows, so all are refreshed. */
    refreshSoon() {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.open.forEach(({ uri }) => this.refresh(uri)), pause);
    }

    /** While the rules have errors, the last good page stays. @param {vscode.Uri} uri */
    async refresh(uri) {
        const page = await this.pageFor(uri).catch(() => null);
        const panel = this.open.get(uri.toString())?.panel; // it may have been closed meanwhile
        if (panel) {
            panel.title = titleOf(uri) + (page === null ? " (out of date)" : "");
            panel.webview.html = page ?? panel.webview.html;
        }
    }

    dispose() {
        clearTimeout(this.timer);
        this.open.forEach(({ panel }) => panel.dispose());
    }
}

module.exports = { ReportPanels };
