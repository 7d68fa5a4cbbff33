"""Gives the work of a group to each author that its readme.txt names."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from itertools import permutations

from plyground_tools.grade.archives import readable
from plyground_tools.grade.layouts import Person
from plyground_tools.grade.students import Student

AUTHORS = re.compile(r"^Authors?:[ \t]*\r?\n((?:[ \t]+\S.*\n?)+)", re.MULTILINE)
AUTHOR = re.compile(r"\s*(?P<name>.*?)\s*(?:\((?P<id>[^()]*)\))?\s*")
SETTLE = "The IDs in --gradebook can settle that."

# Whether the roster shows that an author is this student of the download.
Link = Callable[[Person, Student], bool]


def authors_in(readme: str) -> tuple[Person, ...]:
    """The list that ./plyground submit writes."""
    listed = AUTHORS.search(readme)
    lines = (AUTHOR.fullmatch(line) for line in (listed[1].splitlines() if listed else []))
    return tuple(
        Person(readable(m["name"]), readable(m["id"] or "")) for m in lines if m and m["name"]
    )


def join_groups(students: list[Student], is_linked: Link) -> None:
    """Adds a row for each author who handed in nothing, and completes those of the others."""
    groups: dict[frozenset[Person], list[Student]] = {}
    for student in students:
        if not student.group and len(student.authors) > 1:
            student.group = student.authors
        if student.group:
            groups.setdefault(frozenset(student.group), []).append(student)
    for group, uploaders in groups.items():
        if group != {student.person for student in uploaders}:  # unlike one of Gradescope's
            join_group(uploaders, students, is_linked)


def join_group(uploaders: list[Student], students: list[Student], is_linked: Link) -> None:
    source = max(uploaders, key=lambda student: len(student.chosen))
    fitting = {author: who_is(author, uploaders, students, is_linked) for author in source.group}
    found = {author: some[0] for author, some in fitting.items() if len(some) == 1}
    unknown = [author for author in source.group if author not in found]
    unnamed = [s for s in uploaders if not any(s is known for known in found.values())]
    if len(unknown) == len(unnamed) == 1:
        found[unknown.pop()] = unnamed.pop()
    for author, student in found.items():
        share(source, author, student)
    if unnamed and len(unknown) > len(unnamed):
        source.doubts.append(
            "The readme.txt names several authors, and it is not clear which one handed it in."
            " The others have no row."
        )
    for author in [] if unnamed else unknown:
        if fitting[author]:
            source.doubts.append(
                f"The readme.txt names {author}, who may be any of"
                f" {', '.join(str(student.person) for student in fitting[author])}."
                f" None of them gets these points. {SETTLE}"
            )
        else:
            students.append(partner_of(source, author, students))


def who_is(
    author: Person, uploaders: list[Student], students: list[Student], is_linked: Link
) -> list[Student]:
    """The students who fit, by the surest sign that fits any."""
    return (
        [student for student in students if is_linked(author, student)]
        or [student for student in uploaders if is_same_name(author.name, student.person.name)]
        or [student for student in students if author.id and author.id in student.person]
        or [student for student in students if is_same_name(author.name, student.person.name)]
    )


def share(source: Student, author: Person, student: Student) -> None:
    """What a student uploaded comes first. The group's work fills the gaps."""
    naming = f"The readme.txt of {source.person} names this student as an author"
    if student.group and set(student.group) != set(source.group):
        student.notes.append(f"{naming}, but they are in another group. Only its work counts.")
        return
    student.group = source.group
    student.aliases += [author] * (author.key != student.person.key)
    for problem, chosen in source.chosen.items():
        own = student.chosen.setdefault(problem, chosen)
        if own is not chosen and own.file != chosen.file:
            student.notes.append(f"{problem}: {naming}. Their own upload differs, and was graded.")
        elif own is chosen and student is not source:
            student.notes.append(f"{problem}: {naming}, so {chosen.path} was graded for both.")


def partner_of(source: Student, author: Person, students: list[Student]) -> Student:
    notes = [f"{source.person} handed this in, and the readme.txt names both as authors."]
    doubts = list(source.doubts)
    for other in students:
        lacks_work = source.chosen.keys() - other.chosen.keys()
        if lacks_work and not other.group and is_alike(author.name, other.person.name):
            doubt = f"{author} and {other.person} may be one student, who then has two rows."
            for some in (doubts, other.doubts):
                some.append(f"{doubt} {SETTLE}")
    chosen = dict(source.chosen)
    return replace(
        source,
        person=author,
        chosen=chosen,
        aliases=[],
        is_partner=True,
        notes=notes + source.notes,
        doubts=doubts,
    )


def is_same_name(one: str, other: str) -> bool:
    """Canvas writes First Author as "authorfirst" in a download, and "Author, First" in a list."""
    words = [words_in(one), words_in(other)]
    fewer, more = sorted(words, key=len)
    if sorted("".join(fewer)) != sorted("".join(more)) or not fewer:
        return False
    return any("".join(order) == "".join(fewer) for order in permutations(more[:6]))


def is_alike(author: str, known: str) -> bool:
    """Whether a word of the author's name starts or ends the other, as with a nickname."""
    whole = "".join(words_in(known))
    words = (word for word in words_in(author) if len(word) > 1)
    return any(whole.startswith(word) or whole.endswith(word) for word in words)


def words_in(name: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", plain.casefold())
