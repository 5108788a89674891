"""The demo as a process, and a headless Chromium looking at it."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def running_demo():
    """Gives the demo's address, and checks that Ctrl-C stops it cleanly."""
    command = [sys.executable, "-m", "bot", "demo"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as demo:
        try:
            yield next(
                found[0] for line in demo.stdout if (found := re.search(r"http://\S+", line))
            )
        finally:
            demo.send_signal(signal.SIGINT)
            _, errors = demo.communicate(timeout=30)
    assert (demo.returncode, errors) == (0, "")


class Screen:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self._settle()

    def type(self, command, **options):
        """Type a slash command as a person does: pick it, fill in each option, and send."""
        page = self.page
        page.locator("#channel-composer-input").press_sequentially(f"/{command}")
        page.locator("#command-picker-listbox [role=option]").first.click()
        for name, value in options.items():
            field = page.locator(f"input[data-option='{name}']")
            if not field.count():
                page.locator(".command-ghost").click()
                page.get_by_role("option", name=re.compile(f"^{name}")).click()
            field.fill(str(value))
            page.wait_for_timeout(400)
            field.press("Tab")
        page.locator("#send-message").click()
        self._settle()

    def tap(self, label):
        self.channel.get_by_role("button", name=label, exact=True).last.click()
        self._settle()

    def shows(self, text):
        expect(self.channel).to_contain_text(text, timeout=20_000)

    def _settle(self):
        self.page.wait_for_timeout(200)
        self.page.wait_for_function("() => window.simcordPreview?.ready")


@contextmanager
def screen(url, width=390, height=844, scale=1):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        page = browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale
        )
        page.goto(url)
        page.wait_for_function("() => window.simcordPreview?.ready")
        yield Screen(page)
        browser.close()
