"""Every Java sample in the manual runs and gives what it claims, and every link leads somewhere."""

import re

import pytest
from support import dead_links, notebook_kernel, samples, value_of
from traitlets.config import Config

from plyground_tools.home import HOME

PAGES = [HOME / "README.md", *sorted(HOME.glob("docs/*.md"))]

# "// gives 92" claims the value of its line. A remark may follow after a semicolon.
CLAIM = re.compile(r";? *// gives ([^;\n]+).*")
LIKE_A_VALUE = re.compile(r"// (?:[\[({\"]|-?[\d/.]+(?:;|$)|true|false|exactly)", re.MULTILINE)


def is_claimed(value, claim):
    return value.startswith(claim.removesuffix("…")) if claim.endswith("…") else value == claim


def broken_claims(kernel, sample):
    *pieces, rest = CLAIM.split(sample)
    found = [
        (value_of(kernel, code), claim)
        for code, claim in zip(pieces[::2], pieces[1::2], strict=True)
    ]
    if rest.strip():
        value_of(kernel, rest)
    return [(value, claim) for value, claim in found if not is_claimed(value, claim)]


@pytest.mark.parametrize("page", list(filter(samples, PAGES)), ids=lambda page: page.name)
def test_the_samples_run_and_give_what_they_claim(page):
    assert LIKE_A_VALUE.findall("".join(samples(page))) == [], 'Write a value as "// gives 92".'
    with notebook_kernel() as kernel:
        value_of(kernel, "%load setup.jsh")
        assert [wrong for sample in samples(page) for wrong in broken_claims(kernel, sample)] == []
        if page.name == "README.md":
            assert broken_claims(kernel, "1 + 1;  // gives 3; not so") == [("2", "3")]


def anchors_of(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    assert dead_links(page.read_text(), page.parent) == []
    links = re.findall(r"\]\(([\w/.-]*)#([^)]+)\)", page.read_text())
    assert [
        (to, at) for to, at in links if at not in anchors_of(page.parent / (to or page.name))
    ] == []


def test_the_line_for_jupyterhub_loads():
    (line,) = re.findall(r"```python\n(.*?)```", (HOME / "docs/install.md").read_text(), re.DOTALL)
    config = Config()
    exec(line, {"c": config})
    assert config.Spawner.environment.get_value({}) == {"PLYGROUND_ENV": "/opt/plyground-env"}
