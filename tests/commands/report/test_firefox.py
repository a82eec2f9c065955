"""The report in headless Firefox."""

from commands.report import in_browser
from support import harness


class Firefox(in_browser.InBrowser):
    browser = "firefox"
    scenes = 6  # the answers hardly depend on the browser


if __name__ == "__main__":
    harness.main()
