"""The report in headless Chromium."""

from commands.report import in_browser
from support import harness


class Chromium(in_browser.InBrowser):
    browser = "chrome"


if __name__ == "__main__":
    harness.main()
