"""Play whole deals in Firefox and WebKitGTK: on a first visit, offline on a return, and from the single file.

Playwright drives only its own builds of these browsers, so this uses Selenium and the installed ones.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from harness import SNAPSHOT_URL
from player import MY_MOVE
from sitebuild.page import SINGLE_FILE
from sitebuild.site import build_parts, site_files
from static_host import StaticHost


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is not on PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver")))


BROWSERS = {"firefox": firefox, "webkit": webkit}


class Player:
    def __init__(self, driver):
        self.driver = driver
        # Cards move, and a sheet goes one frame after the tap that closes it.
        changing = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)
        self.until = WebDriverWait(driver, 60, poll_frequency=0.1, ignored_exceptions=changing).until

    def find_all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda _: self.find_all(selector), f"Nothing matches {selector}")[-1]

    def click(self, selector):
        self.until(lambda _: self.find(selector).click() or True)

    def press(self, text):
        path = f"(//button|//label)[normalize-space()='{text}']"
        self.until(lambda driver: driver.find_element(By.XPATH, f"({path})[last()]").click() or True, f"No {text}")

    def start_match(self):
        self.press("Settings")
        risen = "return document.querySelector('dialog[open]')?.getAnimations().length === 0"
        self.until(lambda driver: driver.execute_script(risen))  # Selenium clicks on moving things, and misses.
        self.press("Instant")
        self.click('dialog [aria-label="Close"]')
        self.press("Set up")
        self.press("Set deals")  # So that there is always a next deal.
        self.press("Deal")

    def play_deal(self):
        """Play to the result, and return how many moves that took."""
        moves = 0
        while (phase := self.find(MY_MOVE).get_dom_attribute("data-phase")) != "over":
            before = self.find(".table").get_dom_attribute("data-revision")
            if phase == "draw":
                self.click(".stock")
            elif self.find_all(".actions .primary"):
                self.click(".actions .primary")
            else:
                self.click(".hand .card:not(.fits)" if self.find_all(".hand .card:not(.fits)") else ".hand .card")
                self.press("Discard")
            self.find(f'.table:not([data-revision="{before}"])')
            moves += 1
        self.find('dialog[open][data-sheet="result"]')
        return moves

    def next_deal(self):
        self.find('dialog[open][data-sheet="result"]')
        self.press("Next deal")
        self.find('.table:not([data-phase="over"])')

    def wait_for_snapshot(self):
        script = f"caches.match({SNAPSHOT_URL}).then(Boolean).then(arguments[0])"
        self.until(lambda driver: driver.execute_async_script(script), "The site was not cached")


def try_browser(name, files):
    with BROWSERS[name]() as driver, tempfile.TemporaryDirectory() as folder:
        print(name, driver.capabilities["browserVersion"], flush=True)
        driver.set_window_size(1100, 850)
        player = Player(driver)

        with StaticHost(files) as host:
            driver.get(host.url)
            player.start_match()
            print(f"  first visit: a deal in {player.play_deal()} moves", flush=True)
            player.wait_for_snapshot()

        driver.get(host.url)  # Not refresh(), which in Firefox goes past the service worker.
        player.next_deal()
        print(f"  return with the server stopped: a deal in {player.play_deal()} moves", flush=True)

        file = Path(folder) / SINGLE_FILE
        file.write_bytes(files[SINGLE_FILE])
        driver.get(file.as_uri())
        player.start_match()
        print(f"  single file: a deal in {player.play_deal()} moves", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="build.py browsers", description=__doc__)
    parser.add_argument("only", nargs="?", choices=BROWSERS)
    only = parser.parse_args().only
    files = site_files(build_parts())
    for name in [only] if only else BROWSERS:
        try_browser(name, files)


if __name__ == "__main__":
    main()
