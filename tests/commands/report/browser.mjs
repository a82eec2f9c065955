// Headless Chromium, as browser.py has found it.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// Unlike `import`, `require` looks in NODE_PATH, which is in the build folder.
const { chromium } = createRequire(import.meta.url)("playwright-core");

export function launch() {
    return chromium.launch({
        executablePath: process.env.CHROMIUM,
        chromiumSandbox: process.getuid?.() !== 0,
        args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
    });
}

/** Runs `use` on a page, which must not log an error, open a dialog or ask for anything else. */
export async function withPage(browser, file, use, viewport = { width: 1280, height: 800 }) {
    const page = await browser.newPage({ viewport, offline: true });
    const url = pathToFileURL(file).href;
    const faults = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url() === url || faults.push(request.url()));
    page.on("dialog", (dialog) => {
        faults.push(`a dialog: ${dialog.message()}`);
        return dialog.dismiss();
    });
    try {
        await page.goto(url);
        return await use(page);
    } finally {
        await page.close();
        assert.deepEqual(faults, []);
    }
}
