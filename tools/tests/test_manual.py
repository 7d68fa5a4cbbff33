"""Every Java sample in the manual runs, and every link in it leads somewhere."""

import re

import pytest
from support import dead_links, notebook_kernel, samples, value_of
from traitlets.config import Config

from plyground_tools.home import HOME

PAGES = [HOME / "README.md", *sorted(HOME.glob("docs/*.md"))]


@pytest.mark.parametrize("page", list(filter(samples, PAGES)), ids=lambda page: page.name)
def test_the_samples_run(page):
    with notebook_kernel() as kernel:
        for sample in ["%load setup.jsh", *samples(page)]:
            value_of(kernel, sample)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    assert dead_links(page.read_text(), page.parent) == []


def test_the_line_for_jupyterhub_loads():
    (line,) = re.findall(r"```python\n(.*?)```", (HOME / "docs/install.md").read_text(), re.DOTALL)
    config = Config()
    exec(line, {"c": config})
    assert config.Spawner.environment.get_value({}) == {"PLYGROUND_ENV": "/opt/plyground-env"}
