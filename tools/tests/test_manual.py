"""Every Java sample in the manual runs and gives what it claims, and every link leads somewhere."""

import re

import pytest
from support import dead_links, samples, value_of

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
def test_the_samples_run_and_give_what_they_claim(page, fresh_kernel):
    assert LIKE_A_VALUE.findall("".join(samples(page))) == [], 'Write a value as "// gives 92".'
    assert [wrong for code in samples(page) for wrong in broken_claims(fresh_kernel, code)] == []


def test_a_false_claim_is_found(fresh_kernel):
    assert broken_claims(fresh_kernel, "1 + 1;  // gives 3; not so") == [("2", "3")]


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
