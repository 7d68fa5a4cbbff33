"""Tells whose each file is, from the way that a course system names its download."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

import yaml  # type: ignore[import-untyped]

from plyground_tools.grade.archives import Entry
from plyground_tools.grade.versions import stem_of, without_version
from plyground_tools.home import Refusal

# A group's name may end in a short number, as "team_1" does. An ID and a file's then follow it.
CANVAS = re.compile(
    r"(?P<name>.+?(?:_\d\d?(?=_\d{3,}_(?:\d{3,}_|text|link)))?)(?P<late>_LATE|_late)?_(?P<id>\d+)_"
    r"(?:(?P<file>\d+)_.+|(?:text|link)\.html)"
)
ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>\w+?)_(?:(?P<file>\d+)_.+|(?:text|link)\.html)"
)
MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d*))?_assignsubmission_[a-z]+(?:_.*)?")
BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+) - (?P<time>[A-Z][a-z]{2} \d\d?, \d{4})"
    r" (?P<hour>\d\d?):?(?P<minute>\d\d) ?(?P<half>[AP]M)"
)
BLACKBOARD = re.compile(r"(?P<who>.+_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?P<rest>_.+|\.txt)")
RECEIPT = re.compile(r"Name: *(?P<name>.*?) *\((?P<id>[^()\n]+)\)\s*$", re.MULTILINE)
METADATA = "submission_metadata.yml"
MOST_SHOWN = 6


class Person(NamedTuple):
    name: str
    id: str = ""
    email: str = ""

    @property
    def key(self) -> str:
        """What stays the same from one download to the next."""
        return self.id or self.email or self.name

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.id and self.id != self.name else self.name


def plain_id(text: str) -> str:
    """A spreadsheet drops the zeros before a number, and pandas puts ".0" after it."""
    return re.sub(r"^0*(\d+)(\.0+)?$", r"\1", text.casefold())


class Upload(NamedTuple):
    entry: Entry
    owners: tuple[Person, ...]
    attempt: str = ""  # the system's order of uploads, as text that sorts
    is_late: bool = False


@dataclass
class Download:
    layout: str
    uploads: list[Upload]
    strays: list[Entry] = field(default_factory=list)


def canvas(entries: list[Entry]) -> list[Upload]:
    uploads = []
    for entry in entries:
        found = ANONYMOUS.fullmatch(entry.names[0]) or CANVAS.fullmatch(entry.names[0])
        if found and found["name"] == found["name"].lower():
            name = f"anon_{found['id']}" if found.re is ANONYMOUS else found["name"]
            attempt = (found["file"] or "").zfill(20)
            uploads.append(
                Upload(entry, (Person(name, found["id"]),), attempt, bool(found["late"]))
            )
    return uploads


def moodle(entries: list[Entry]) -> list[Upload]:
    matches = ((entry, MOODLE.fullmatch(entry.names[0])) for entry in entries)
    return [
        Upload(entry, (Person(found["name"], found["id"] or ""),))
        for entry, found in matches
        if found
    ]


def brightspace(entries: list[Entry]) -> list[Upload]:
    uploads = []
    for entry in entries:
        if found := BRIGHTSPACE.fullmatch(entry.names[0]):
            with suppress(ValueError):  # no real date, so the folder is nobody's
                time = " ".join(found.group("time", "hour", "minute", "half"))
                attempt = datetime.strptime(time, "%b %d, %Y %I %M %p").isoformat()
                uploads.append(Upload(entry, (Person(found["name"], found["id"]),), attempt))
    return uploads


def blackboard(entries: list[Entry]) -> list[Upload]:
    """Both the title and a user name may hold underscores. The receipts tell them apart."""
    files = [(e, m) for e in entries if (m := BLACKBOARD.fullmatch(e.names[0]))]
    people = {}
    for entry, found in files:
        with suppress(Refusal):  # the file's own name then says whose it is
            if found["rest"] == ".txt" and (receipt := RECEIPT.search(entry.text(megabytes=1))):
                people[found["who"]] = Person(receipt["name"] or receipt["id"], receipt["id"])
    titles = [
        who.removesuffix(person.id) for who, person in people.items() if who.endswith(person.id)
    ]
    shared = os.path.commonprefix([found["who"] for _, found in files])
    uploads = []
    for entry, found in files:
        who = found["who"]
        title = next((t for t in titles if who.startswith(t)), shared[: shared.rfind("_") + 1])
        user = who.removeprefix(title)
        uploads.append(Upload(entry, (people.get(who, Person(user, user)),), found["time"]))
    return uploads


def gradescope(entries: list[Entry]) -> list[Upload]:
    metadata = next((entry for entry in entries if entry.names == (METADATA,)), None)
    if not metadata:
        return []
    try:
        # This loader makes only text, so an ID keeps its leading zeros.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        records = yaml.load(metadata.text(megabytes=200), loader)
        owners = {folder: tuple(map(submitter, r[":submitters"])) for folder, r in records.items()}
        times = {folder: str(record.get(":created_at", "")) for folder, record in records.items()}
    except (Refusal, yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise Refusal(
            f"{METADATA} does not list the submitters of each folder ({error})."
        ) from error
    folders = {entry.names[0] for entry in entries}
    empty = [Entry((folder, "")) for folder in owners if folder not in folders]
    uploads = []
    for entry in [*entries, *empty]:
        folder = entry.names[0]
        if owners.get(folder):
            attempt = times[folder] + re.sub(r"\D", "", folder).zfill(20)
            uploads.append(Upload(entry, owners[folder], attempt))
    return uploads


def submitter(record: dict[str, Any]) -> Person:
    name, number, email = (str(record.get(key, "")).strip() for key in (":name", ":sid", ":email"))
    return Person(name or email, "" if number in ("null", "~") else number, email)


SYSTEMS: dict[str, Callable[[list[Entry]], list[Upload]]] = {
    "gradescope": gradescope,
    "moodle": moodle,
    "brightspace": brightspace,
    "blackboard": blackboard,
    "canvas": canvas,  # last, because its pattern is the loosest
}
# These downloads hold the IDs that students know. The others hold numbers of their own.
WITH_STUDENT_IDS = ("gradescope", "blackboard")
LAYOUTS = [*sorted(SYSTEMS), "folders", "files"]


def sort_out(
    entries: list[Entry], source: str, problems: list[str], layout: str | None
) -> Download:
    """The layout is found from the names, unless the instructor has named it."""
    inner, outside = entries, list[Entry]()
    while layout is None or layout in SYSTEMS:
        for name in [layout] if layout else SYSTEMS:
            if uploads := SYSTEMS[name]([e for e in inner if not e.names[0].startswith("._")]):
                download = Download(name, uploads, outside + unclaimed(inner, uploads))
                if not layout:
                    require_no_doubt(download)
                return download
        if not (unwrapped := unwrap(inner)):
            break
        inner, outside = unwrapped[0], outside + unwrapped[1]
    if layout in SYSTEMS:
        raise Refusal(f"No file in {source} is named as {layout.title()} names its downloads.")
    folders = {entry.names[0] for entry in inner}
    if not layout and sum(bool(re.fullmatch(r"submission_\d+", name)) for name in folders) > 1:
        raise doubt(
            f"These folders look like Gradescope's, but {METADATA} is not beside them:", folders
        )
    return by_names(entries, source, problems, layout)


def unclaimed(entries: list[Entry], uploads: list[Upload]) -> list[Entry]:
    claimed = {upload.entry for upload in uploads}
    return [entry for entry in entries if entry not in claimed and entry.names != (METADATA,)]


def unwrap(entries: list[Entry]) -> tuple[list[Entry], list[Entry]] | None:
    """If all the work is in one folder: what is in that folder, and what lies beside it."""
    tops = {entry.names[0] for entry in entries if entry.may_hold_work() and not entry.fault}
    inside = [entry for entry in entries if entry.names[0] in tops]
    if len(tops) != 1 or any(len(entry.names) < 2 for entry in inside):
        return None
    beside = [entry for entry in entries if entry.names[0] not in tops]
    return [replace(entry, names=entry.names[1:]) for entry in inside], beside


def require_no_doubt(download: Download) -> None:
    system = download.layout.title()
    if work := [
        entry.path for entry in download.strays if entry.may_hold_work() and not entry.fault
    ]:
        example = download.uploads[0].entry.names[0]
        raise doubt(
            f"Some names are {system}'s, such as {example}. These are not, so whose are they?",
            work,
            f"Rename them, or add --layout {download.layout} to pass over them.",
        )
    names: dict[str, set[str]] = {}
    for person in (person for upload in download.uploads for person in upload.owners):
        names.setdefault(person.key, set()).add(person.name)
    for key, same in names.items():
        if len(same) > 1:
            raise doubt(
                f"The names look like {system}'s, but then all of these would have the ID {key}:",
                same,
                f"If they are one student, add --layout {download.layout}. If not, correct the ID,"
                " or add --layout folders to go by the names.",
            )


def doubt(
    question: str,
    names: Iterable[str],
    advice: str = "Add --layout folders to grade them as they are named.",
) -> Refusal:
    listed = sorted(names)
    more = [f"and {len(listed) - MOST_SHOWN} more"] if len(listed) > MOST_SHOWN else []
    lines = "".join(f"\n  {name}" for name in [*listed[:MOST_SHOWN], *more])
    return Refusal(f"Nothing was graded. {question}{lines}\n{advice}")


def by_names(
    entries: list[Entry], source: str, problems: list[str], layout: str | None
) -> Download:
    """A folder for each student, or loose files such as STUDENT_03-sudoku.ipynb and STUDENT.zip."""
    strays: list[Entry] = []
    if source.lower().endswith(".zip") and (unwrapped := unwrap(entries)):
        # Zipping a folder puts that folder at the top. One student's folder holds no students.
        work = (Entry(entry.names[:1]) for entry in unwrapped[0] if entry.may_hold_work())
        inside = {without_version("".join(around_problem(entry, problems))) for entry in work}
        is_named_after = any(entry.names[0] == stem_of(source) for entry in entries)
        if len(inside - {""}) > (0 if is_named_after else 1):
            entries, strays = unwrapped
    loose = [entry for entry in entries if len(entry.names) == 1 and entry.may_hold_work()]
    names = names_of_loose(loose, problems, layout)
    worked = {entry.names[0] for entry in entries if entry.may_hold_work()}
    if nameless := [entry.path for entry in loose if not names[entry]]:
        if len(nameless) == len(worked):
            owner = (Person(stem_of(source)),)
            return Download("folders", [Upload(entry, owner) for entry in entries], strays)
        if not layout:
            raise doubt(
                "These files do not say whose they are:",
                nameless,
                "Put each in its student's folder.",
            )
    uploads = []
    for entry in entries:
        top = entry.names[0]
        is_folder = len(entry.names) > 1 and top not in ("", "..") and not Entry((top,)).is_litter()
        if is_folder and (top in worked or not top.startswith(".")):
            uploads.append(Upload(entry, (Person(top),)))
        elif entry in names:
            uploads.append(Upload(entry, (Person(names[entry] or stem_of(top)),)))
        else:
            strays.append(entry)
    return Download("folders", uploads, strays)


def around_problem(entry: Entry, problems: list[str]) -> tuple[str, str]:
    """What a file's name has before and after the name of a problem."""
    stem = stem_of(entry.names[-1])
    for problem in sorted(problems, key=len, reverse=True):
        before, found, after = stem.partition(problem)
        if found and not (before[-1:].isalpha() and problem[0].isalpha()):
            return before.strip(" _-"), without_version(after).strip(" _-")
    for problem in sorted(problems, key=len, reverse=True):  # "sudoku" stands for "03-sudoku"
        title = re.escape(re.sub(r"^\d+[ _-]+", "", problem)).replace("\\-", "[ _-]?")
        pattern = rf"(?:(.*?)[ _-]+)??(?:\d\d?[ _-])?{title}(?![^\W_])(.*)"
        if short := re.fullmatch(pattern, stem, re.IGNORECASE):
            return short[1] or "", without_version(short[2]).strip(" _-")
    return stem, ""


def names_of_loose(loose: list[Entry], problems: list[str], layout: str | None) -> dict[Entry, str]:
    parts = {entry: around_problem(entry, problems) for entry in loose}
    if layout == "files":
        return {entry: "_".join(filter(None, parts[entry])) for entry in loose}
    befores = {before for before, _ in parts.values()}
    names = {}
    for entry, (before, after) in parts.items():
        others = [other.path for other in loose if parts[other][0] == before]
        if not layout and before and len({a for b, a in parts.values() if b == before}) > 1:
            raise doubt(
                f'Do these files belong to one student, "{before}", or to several?',
                others,
                "For one, add --layout folders. For several, add --layout files.",
            )
        # A later copy, such as "name (1)", is only taken for one if the first copy is there too.
        first = without_version(before)
        names[entry] = first if first and first in befores else before or after
    for name in [] if layout else set(names.values()):
        alike = [entry for entry in loose if names[entry].casefold() == name.casefold()]
        if any(names[entry] != name for entry in alike):
            raise doubt(
                "These names differ only in their capitals. Are they one student's, or several?",
                [entry.path for entry in alike],
                "For one, rename the files. For several, add --layout folders.",
            )
    return names
