"""Playwright drives only its own build of Firefox, so the system's is driven by Marionette."""

import contextlib
import os
import shutil
import socket

import pytest

# It needs Python 3.12 or older.
driver = pytest.importorskip("marionette_driver")
FIREFOX = shutil.which(os.environ.get("FIREFOX", "firefox-esr")) or shutil.which("firefox")


@pytest.mark.skipif(not FIREFOX, reason="scripts/test installs Firefox on Debian, not on Ubuntu")
def test_firefox_plays_with_both_engines_and_keeps_the_game(address, tmp_path):
    own = {"workspace": str(tmp_path), "gecko_log": str(tmp_path / "log")}
    with socket.create_server(("127.0.0.1", 0)) as free:
        own["port"] = free.getsockname()[1]
    with contextlib.ExitStack() as stack:
        browser = driver.marionette.Marionette(
            bin=FIREFOX, headless=True, startup_timeout=300, **own
        )
        stack.callback(browser.cleanup)
        browser.start_session()
        wait = driver.Wait(
            browser, timeout=300, ignored_exceptions=driver.errors.MarionetteException
        )

        def find(selector):
            return wait.until(lambda _: browser.find_element(driver.By.CSS_SELECTOR, selector))

        for link, spots in [("flip&position=++++", "1 2"), ("domineering&position=2x2", "0.0 1.0")]:
            browser.navigate("about:blank")
            browser.navigate(f"{address}#game={link}")
            for spot in spots.split():
                find(f"body:not([data-busy]) button[data-spot='{spot}']").click()
            find("#log li")
            browser.refresh()
            assert find("body:not([data-busy]) #status").text == "Game over. You win!"
