// node tokenize.js GRAMMAR: reads a JSON list of texts, and writes for each the innermost scope of
// every character. Run it in the folder where the packages are installed.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import process from "node:process";
import { json } from "node:stream/consumers";

const require = createRequire(resolve("package.json"));
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

function scopesOf(grammar, text) {
    let state = textmate.INITIAL;
    return text.split("\n").flatMap((line) => {
        const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
        state = ruleStack;
        const scopes = new Array(line.length + 1).fill("");
        for (const token of tokens) {
            scopes.fill(token.scopes.at(-1), token.startIndex, token.endIndex);
        }
        return scopes;
    });
}

await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
const path = process.argv[2];
const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => null,
});
const grammar = await registry.addGrammar(
    textmate.parseRawGrammar(readFileSync(path, "utf8"), path),
);
const texts = await json(process.stdin);
process.stdout.write(JSON.stringify(texts.map((text) => scopesOf(grammar, text))));
