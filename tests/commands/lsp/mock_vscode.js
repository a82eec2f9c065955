// Stands in for VS Code's API: enough of it for the extension and for vscode-languageclient.
// `editor` holds what they have asked of it.
"use strict";

const { fileURLToPath, pathToFileURL } = require("node:url");

class Disposable {
    constructor(dispose = () => {}) {
        this.dispose = dispose;
    }
}

class EventEmitter {
    listeners = new Set();

    event = (listener, self) => {
        const bound = listener.bind(self);
        this.listeners.add(bound);
        return new Disposable(() => this.listeners.delete(bound));
    };

    fire(value) {
        [...this.listeners].forEach((listener) => listener(value));
    }

    dispose() {}
}

class CancellationTokenSource {
    token = { isCancellationRequested: false, onCancellationRequested: () => new Disposable() };
    cancel() {}
    dispose() {}
}

class Uri {
    constructor(address) {
        Object.assign(this, { scheme: "file", address, fsPath: fileURLToPath(address) });
        this.path = this.fsPath;
    }

    static parse = (address) => new Uri(address);
    static file = (path) => new Uri(pathToFileURL(path).href);
    toString = () => this.address;
}

/** A class whose constructor takes these fields. */
const record = (...fields) => class {
    constructor(...values) {
        fields.forEach((field, index) => (this[field] = values[index]));
    }
};

const Position = record("line", "character");

class Range {
    constructor(startLine, startColumn, endLine, endColumn) {
        this.start = new Position(startLine, startColumn);
        this.end = new Position(endLine, endColumn);
    }
}

const editor = {
    settings: {}, errors: [], panels: [], commands: new Map(), providers: {},
    diagnostics: new Map(), edited: new EventEmitter(), configured: new EventEmitter(),
};

/** Adds every `onSomething` event and `registerSomething` function that is not spelt out. */
const namespace = (members) => new Proxy(members, {
    get(target, name) {
        if (name in target || !/^(on|register)[A-Z]/.test(String(name))) {
            return target[name];
        }
        return (_, provider) => {
            editor.providers[name] = provider;
            return new Disposable();
        };
    },
});

function createWebviewPanel(type, title, place, options) {
    const disposed = new EventEmitter();
    const panel = { title, place, options, webview: {}, reveal() {},
                    onDidDispose: disposed.event, dispose: () => disposed.fire() };
    editor.panels.push(panel);
    return panel;
}

const ignore = () => {};
const names = new Proxy({}, { get: (_, name) => ({ value: String(name) }) });

const api = {
    version: "1.82.0", env: { appName: "mock", language: "en" },
    Disposable, EventEmitter, Uri, Position, Range,
    CancellationTokenSource, CancellationError: Error,
    Diagnostic: record("range", "message", "severity"), Hover: record("contents", "range"),
    MarkdownString: record("value"), ViewColumn: { Beside: -2 }, CodeActionKind: names,
    DiagnosticSeverity: { Error: 0, Warning: 1 },
    commands: {
        registerCommand: (name, run) => editor.commands.set(name, run) && new Disposable(),
    },
    window: namespace({
        visibleTextEditors: [], tabGroups: namespace({ all: [] }), createWebviewPanel,
        showErrorMessage: async (message) => void editor.errors.push(message),
        createOutputChannel: () => ({ append: ignore, appendLine: ignore, show: ignore,
                                      dispose: ignore }),
    }),
    workspace: namespace({
        textDocuments: [], notebookDocuments: [],
        onDidChangeTextDocument: editor.edited.event,
        onDidChangeConfiguration: editor.configured.event,
        createFileSystemWatcher: () => namespace({ dispose: ignore }),
        getConfiguration: (section) => ({
            get: (name, otherwise) => editor.settings[`${section}.${name}`] ?? otherwise,
        }),
    }),
    languages: namespace({
        match: (selector, document) => selector.filter(({ language, scheme }) =>
            language === document.languageId && scheme === document.uri.scheme).length,
        createDiagnosticCollection: () => ({
            set: (uri, list) => editor.diagnostics.set(uri.toString(), list), dispose: ignore,
        }),
    }),
};

// The client's library extends many classes of the API that no test uses.
const vscode = new Proxy(api, {
    get: (target, name) => target[name] ?? (/^[A-Z]/.test(String(name)) ? class {} : undefined),
});

module.exports = { vscode, editor };
