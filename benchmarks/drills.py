"""A class of 30 at their consoles, on the embedded server: python -m benchmarks.drills [--short]

Each trainee types a line every few seconds, and adds some output to the facts. Their pages and the board poll.
"""

import argparse
import html
import http.cookiejar
import random
import re
import statistics
import time
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor

from benchmarks.rig import Floors, benchmark_options
from harness.sites import embedded

TARGET_MILLISECONDS = 200
SCENARIO = "web-errors"
POLL_SECONDS = 3
# Far faster than anyone reads output.
THINKING_SECONDS = (1, 5)
LINES = (
    *("help", "kubectl get pods", "kubectl get deploy,svc -o wide", "kubectl describe pods", "kubectl get events"),
    *("kubectl get po | grep -v Running", "kubectl logs deploy/web --tail=20", "kubectl get nodes", "uptime"),
)


class Browser:
    def __init__(self, url: str) -> None:
        self.url, self.cookies = url, http.cookiejar.CookieJar()
        self.opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor(self.cookies))

    def send(self, path: str, *, htmx: bool = False, **form: str) -> str:
        """A POST if there is a form."""
        headers = {"HX-Request": "true"} if htmx else {}
        headers["X-CSRFToken"] = {cookie.name: cookie.value for cookie in self.cookies}.get("csrftoken") or ""
        body = urllib.parse.urlencode(form).encode() if form else None
        request = urllib.request.Request(urllib.parse.urljoin(self.url, path), body, headers)
        with self.opener.open(request, timeout=120) as response:
            return str(response.read().decode())


def found(pattern: str, page: str) -> str:
    if match := re.search(pattern, page):
        return html.unescape(match[1])
    raise RuntimeError(f"The page has no {pattern}.")


def enrol(link: str, name: str) -> tuple[Browser, str]:
    """A trainee's browser, and the number of their drill."""
    browser = Browser(link)
    browser.send(link)
    start = found(r'action="(/classes/\d+/start)"', browser.send(link, name=name))
    return browser, found(r"/drills/(\d+)/commands", browser.send(start, scenario=SCENARIO))


def type_lines(browser: Browser, drill: str, until: float) -> list[float]:
    """The milliseconds that each line waited for its reply."""
    waits, chance = [], random.Random(drill)
    while time.monotonic() < until:
        time.sleep(chance.uniform(*THINKING_SECONDS))
        sent = time.perf_counter()
        reply = browser.send(f"/drills/{drill}/commands", htmx=True, text=chance.choice(LINES))
        waits.append((time.perf_counter() - sent) * 1000)
        found(r'class="exchange (\w+)"', reply)
        if "add-to-facts" in reply and chance.random() < 0.2:
            browser.send(found(r'hx-post="(.+?)"', reply), htmx=True, add="yes")
    return waits


def poll(browser: Browser, path: str, until: float) -> None:
    seen = ""
    time.sleep(random.Random(path).uniform(0, POLL_SECONDS))
    while time.monotonic() < until:
        if version := re.search(r'id="seen"[^>]* value="(\w+)"', browser.send(f"{path}?seen={seen}", htmx=True)):
            seen = version[1]
        time.sleep(POLL_SECONDS)


def main() -> None:
    options = benchmark_options(argparse.ArgumentParser(description=__doc__), trainees=(30, 30), seconds=(90, 15))
    with embedded() as site, ThreadPoolExecutor(2 * options.trainees + 1) as pool:
        facilitator = Browser(site.url)
        facilitator.send(site.sign_in_link())
        board = facilitator.send("/classes/new", title="Benchmark", scenarios=SCENARIO, hours="2")
        link = found(r"(http://[\w.:]+/join/[\w-]+)", board)
        trainees = [enrol(link, f"trainee-{number}") for number in range(options.trainees)]
        until = time.monotonic() + options.seconds
        polls = [pool.submit(poll, browser, f"/incidents/{drill}/poll", until) for browser, drill in trainees]
        polls.append(pool.submit(poll, facilitator, found(r'hx-get="(/classes/\d+)"', board), until))
        typing = [pool.submit(type_lines, *trainee, until) for trainee in trainees]
        waits = [wait for each in typing for wait in each.result()]
        for each in polls:
            each.result()
    print(f"{options.trainees} trainees in {SCENARIO}, {len(waits)} replies: median {statistics.median(waits):.0f} ms")
    floors = Floors()
    floors.at_most("95th percentile", round(statistics.quantiles(waits, n=20)[-1]), TARGET_MILLISECONDS, " ms")
    floors.exit()


if __name__ == "__main__":
    main()
