"""Fixtures for tests in a real Chromium. Without one they fail; they never skip."""

import re

import pytest
from playwright.sync_api import expect

from harness import launch_chromium, watch_for_problems
from probe import probe_site
from sitebuild.site import build_parts, site_files
from static_host import StaticHost

expect.set_options(timeout=30_000)  # Python's start is slow on a busy machine.


@pytest.fixture(scope="session")
def parts():
    return build_parts()


@pytest.fixture(scope="session")
def site(parts):
    """The site, served under a sub-path at `site.url`."""
    with StaticHost(site_files(parts)) as host:
        yield host


@pytest.fixture
def own_site(site):
    """A copy of the site on a server of its own, which the test may damage, update or stop."""
    with StaticHost(site.files) as host:
        yield host


@pytest.fixture(scope="session")
def probe_files(parts):
    return probe_site(parts)


@pytest.fixture
def probe_host(probe_files):
    """Like `own_site`, with the bare script of probe.py in place of the page's."""
    with StaticHost(probe_files) as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def open_page(browser, site):
    """Open the site in a fresh profile. A console error, an uncaught error or an outside request fails the test.

    `url` opens another address, `init_script` runs before the page's own, and `expected_errors` is a pattern for the
    errors that the test provokes. Other options go to Playwright's `new_context`.
    """
    opened = []

    def open_page(url=site.url, *, init_script=None, expected_errors=None, **context_options):
        context = browser.new_context(**{"service_workers": "block", **context_options})
        problems = []
        watch_for_problems(context, url.rpartition("/")[0] + "/", problems)
        opened.append((context, problems, expected_errors))
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page

    unexpected = []
    for context, problems, expected in opened:
        context.close()
        unexpected += [problem for problem in problems if not (expected and re.search(expected, problem))]
    assert not unexpected, "\n".join(unexpected)


@pytest.fixture
def page(open_page):
    return open_page()
