"""A laptop and a phone, each in a network namespace of its own, whose link is cut and mended. Run under `unshare --net`."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROLLBOOK = [sys.executable, "-m", "rollbook"]


def run(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def watch(address):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
        ).new_page()
        page.goto(address)
        expect(page.locator("h1")).to_have_text("Ada's turn")
        print("seen")
        run(*on_laptop, "ip", "address", "flush", "dev", "laptop")  # so that requests hang, and are not refused
        expect(page.locator("#connection")).to_be_visible(timeout=20_000)
        print("warned")
        run(*ROLLBOOK, "ripple", "end")
        run(*on_laptop, "ip", "address", "add", "192.168.77.1/24", "dev", "laptop")
        expect(page.locator("h1")).to_have_text("Bo's turn", timeout=30_000)
        expect(page.locator("#connection")).to_be_hidden()
        print("recovered")


run(*ROLLBOOK, "ripple", "start", "Ada", "Bo")
with subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE) as laptop:
    while Path(f"/proc/{laptop.pid}/ns/net").readlink() == Path("/proc/self/ns/net").readlink():
        time.sleep(0.01)
    on_laptop = ["nsenter", "--net", "--target", str(laptop.pid)]
    run("ip", "link", "add", "name", "phone", "type", "veth", "peer", "name", "laptop", "netns", str(laptop.pid))
    for place, device, host in (([], "phone", 2), (on_laptop, "laptop", 1)):
        run(*place, "ip", "address", "add", f"192.168.77.{host}/24", "dev", device)
        # An IPv6 address would arrive a second or two later, and Chromium drops its requests when the network changes.
        run(*place, "ip", "link", "set", device, "addrgenmode", "none")
        run(*place, "ip", "link", "set", device, "up")
    with subprocess.Popen(
        [*on_laptop, *ROLLBOOK, "serve", "--lan", "--no-open"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            watch([server.stdout.readline() for _ in range(3)][2].split()[-1])
        finally:
            server.terminate()
