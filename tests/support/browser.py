"""The demo as a process, and a headless Chromium looking at it."""

import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from subprocess import PIPE
from threading import Timer

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Demo:
    def __init__(self, process):
        self.process = process
        self.url = self._read(r"http://\S+")

    def skip_to_next_deadline(self):
        for _ in range(50):
            print(file=self.process.stdin, flush=True)
            if "busy" not in (said := self._read("It is now .*|The page is busy")):
                break
            time.sleep(0.2)
        return said

    def _read(self, pattern):
        (watchdog := Timer(120, self.process.kill)).start()  # fail, rather than hang
        try:
            return next(m[0] for line in self.process.stdout if (m := re.search(pattern, line)))
        finally:
            watchdog.cancel()


@contextmanager
def running_demo(game="event"):
    """It also checks that Ctrl-C stops the demo cleanly."""
    command = [sys.executable, "-m", "bot", "demo", "--game", game]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True) as process:
        try:
            yield Demo(process)
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(timeout=30)
        assert (process.returncode, process.stderr.read()) == (0, "")


class Screen:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def type(self, command, **options):
        """Type a slash command as a person does: pick it, fill in each option, and send.

        A value that begins with # is a channel, which has to be picked from a list.
        """
        page = self.page
        page.locator("#channel-composer-input").press_sequentially(f"/{command}")
        page.locator("#command-picker-listbox [role=option]").first.click()
        for name, value in options.items():
            field = page.locator(f"input[data-option='{name}']")
            if not field.count():
                page.locator(".command-ghost").click()
                page.get_by_role("option", name=re.compile(f"^{name}")).click()
            field.fill(str(value).removeprefix("#"))
            page.wait_for_timeout(400)
            if str(value).startswith("#"):
                page.get_by_role("option", name=re.compile(str(value)[1:])).click()
            else:
                field.press("Tab")
        page.locator("#send-message").click()
        self.settle()

    def tap(self, label):
        self.channel.get_by_role("button", name=label, exact=True).last.click()
        self.settle()

    def write(self, text, *lines):
        """Into the first long box of the form that is open, and `lines` into its short ones."""
        form = self.page.get_by_role("dialog")
        for place, line in enumerate(lines):
            form.locator("input.modal-input").nth(place).fill(line)
        form.locator("textarea").first.fill(text)
        form.get_by_role("button", name="Submit").click()
        self.settle()

    def refresh(self):
        self.page.locator("#refresh").click()
        self.settle()

    def pick(self, menu, option):
        self.channel.get_by_role("combobox", name=re.compile(menu)).last.click()
        self.page.get_by_role("option", name=re.compile(option)).first.click()
        self.settle()

    def picture(self):
        """The channel alone, as PNG."""
        self.page.mouse.move(0, 0)
        self.settle()
        return self.page.locator("#channel-timeline").screenshot()

    def is_all_in_view(self):
        """Whether the latest message fits the screen whole."""
        message = self.channel.locator("> *").last.bounding_box()
        window = self.page.locator("#channel-timeline").bounding_box()
        return message["height"] <= window["height"] and message["width"] <= window["width"]

    def shows(self, text):
        expect(self.channel).to_contain_text(text, timeout=20_000)

    def settle(self):
        self.page.wait_for_timeout(200)
        self.page.wait_for_function("() => window.simcordPreview?.ready")
        self.page.wait_for_timeout(200)
        self.page.locator("#channel-timeline").evaluate(
            "list => list.scrollTop = list.scrollHeight"
        )


@contextmanager
def tab(width=390, height=844, scale=1):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        yield browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=scale
        )
        browser.close()


@contextmanager
def screen(url, width=390, height=844, scale=1):
    with tab(width, height, scale) as page:
        page.goto(url)
        (shown := Screen(page)).settle()
        yield shown
