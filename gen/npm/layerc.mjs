#!/usr/bin/env node
// The `layerc` command of the npm package: runs the WebAssembly build on Node's host.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { sep } from "node:path";

import { ask } from "./host.mjs";

// Emscripten's loader. It is given the bytes, since an old one would try to fetch() a path.
const start = createRequire(import.meta.url)("./program.js");
const program = await start({
    ask,
    wasmBinary: readFileSync(new URL("program.wasm", import.meta.url)),
});

// The program knows only '/' in a path, which Windows takes as well. This call ends the process,
// with the program's exit status.
program.callMain(process.argv.slice(2).map((word) => word.replaceAll(sep, "/")));
