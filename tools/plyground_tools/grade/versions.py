"""Chooses which of a student's notebooks for one problem is graded."""

import re
from collections.abc import Callable
from dataclasses import dataclass

VERSION = re.compile(
    r"(?:-(?P<dash>\d{1,2})| ?\((?P<bracket>\d{1,2})\)"
    r"|(?:^|[ _-])(?:attempt|version|submission|try|v)[ _-]?(?P<word>\d{1,2})"
    r"|(?:^|[ _-])(?P<later>final|new|latest|fixed|resubmission)"
    r"|(?:^|[ _-]+)(?P<earlier>old|backup|draft|copy ?\d*))$",
    re.IGNORECASE,
)
# Copying and unpacking give files times that are a moment apart, in no useful order.
SAME_SECONDS = 60
LATEST = "as the latest"
UNSURE = "though nothing shows that it is the latest"

# Of each zip around a file, and then its own. A time with no zone is None.
Times = tuple[float | None, ...]


@dataclass(frozen=True)
class Version:
    path: str  # through any zips
    attempt: str  # the course system's order
    times: Times
    answers: int
    is_named_right: bool


def stem_of(name: str) -> str:
    return re.sub(
        r"\.(ipynb(\.json|\.txt)?|zip|7z|rar|tar(\.\w+)?|tgz)$", "", name, flags=re.IGNORECASE
    )


def without_version(stem: str) -> str:
    while (shorter := VERSION.sub("", stem)) != stem:
        stem = shorter
    return stem


def numbers_in(path: str) -> int:
    """0 for X.ipynb, 1 for X-1.ipynb or X (1).ipynb, 2 for attempt2/X.ipynb, -1 for old/X.ipynb."""
    total = 0
    for name in path.split("/"):
        stem = stem_of(name)
        while found := VERSION.search(stem):
            number = found["dash"] or found["bracket"] or found["word"]
            total += int(number) if number else 100 if found["later"] else -1
            stem = stem[: found.start()]
    return total


def latest(versions: list[Version]) -> tuple[Version, str]:
    """The one to grade, and why: by uploads, answers, clearly different times, and then names."""
    attempt = max(version.attempt for version in versions)
    versions = [version for version in versions if version.attempt == attempt]
    rules: list[tuple[Callable[[Version], float | None], float, str]] = [
        (lambda version: version.answers, 0, "as the one with the most answers"),
        (lambda version: version.times[0], SAME_SECONDS, LATEST),
        (lambda version: version.times[-1], SAME_SECONDS, LATEST),
        (lambda version: numbers_in(version.path), 0, LATEST),
    ]
    if len(versions) == 1:
        return versions[0], LATEST
    for measure, margin, why in rules:
        known = {v: value for v in versions if (value := measure(v)) is not None}
        versions = [
            v for v in versions if v not in known or known[v] >= max(known.values()) - margin
        ]
        if len(versions) == 1:
            return versions[0], why
    guess = max(versions, key=lambda version: (version.is_named_right, version.path))
    return guess, UNSURE
