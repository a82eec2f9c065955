// Starts the headless browser that browser.py has chosen, and opens pages in it.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// Unlike `import`, `require` looks in NODE_PATH, which is in the build folder.
const puppeteer = createRequire(import.meta.url)("puppeteer-core");

const SETTINGS = {
    chrome: {
        args: ["--disable-gpu", "--disable-quic", "--disable-background-networking",
            "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    },
    firefox: {
        extraPrefsFirefox: {
            "network.dns.disabled": true,
            "network.captive-portal-service.enabled": false,
            "network.connectivity-service.enabled": false,
            // The tests change the address faster than a person could.
            "dom.navigation.navigationRateLimit.count": 0,
        },
    },
};
const PATIENCE_MS = 180_000;

export function launch() {
    const { BROWSER: browser, BROWSER_PATH: executablePath } = process.env;
    return puppeteer.launch({
        browser, executablePath, timeout: PATIENCE_MS, ...SETTINGS[browser],
    });
}

/** Runs `use` on a page, which must not log an error, open a dialog or ask for anything else. */
export async function withPage(browser, address, use, viewport = { width: 1280, height: 800 }) {
    const [file, hash] = address.split("#");
    const url = pathToFileURL(file).href;
    const page = await browser.newPage();
    const faults = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => {
        const [asked] = request.url().split("#");
        return asked === url || asked.startsWith("data:") || faults.push(asked);
    });
    page.on("dialog", (dialog) => {
        faults.push(`a dialog: ${dialog.message()}`);
        return dialog.dismiss();
    });
    try {
        await page.setViewport(viewport);
        await page.goto(hash ? `${url}#${hash}` : url);
        return await use(page);
    } finally {
        await page.close();
        assert.deepEqual(faults, []);
    }
}
