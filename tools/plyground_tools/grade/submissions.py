"""Finds each student of a download, and their latest work on each problem."""

import hashlib
import pickle
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from plyground_tools.files import read_notebook
from plyground_tools.grade.archives import (
    Entry,
    entries_of_folder,
    entries_of_zip,
    open_zip,
    readable,
)
from plyground_tools.grade.gradebook import Gradebook
from plyground_tools.grade.groups import authors_in, join_groups
from plyground_tools.grade.identity import doubt_authors
from plyground_tools.grade.layouts import Person, Upload, doubt, sort_out
from plyground_tools.grade.problem import Problem
from plyground_tools.grade.students import Chosen, Class, Student
from plyground_tools.grade.versions import UNSURE, Times, Version, latest, stem_of, without_version
from plyground_tools.grade.work import Beside, Work, work_in
from plyground_tools.home import Refusal
from plyground_tools.migration import migrated

NOTEBOOK_MEGABYTES = 50
STUDENT_MEGABYTES = 500
MOST_NESTING = 3
MOST_OPENED = 200


def find_class(
    source: Path,
    problems: list[Problem],
    scratch: Path,
    layout: str | None = None,
    ignored: Collection[Path] = (),
    roster: Gradebook | None = None,
    *,
    has_groups: bool = False,
) -> Class:
    """`has_groups` says that the authors whom a readme.txt names share its work."""
    with ExitStack() as stack:
        entries = entries_in(source, stack, ignored)
        names = [problem.name for problem in problems]
        download = sort_out(entries, readable(source.resolve().name), names, layout)
        if not any(upload.entry.may_hold_work() for upload in download.uploads):
            raise Refusal(
                f"{source} holds no notebooks."
                " Give a course system's download, or a folder for each student."
            )
        by_key: dict[str, tuple[Person, list[Upload]]] = {}
        for upload in download.uploads:
            if roster and download.layout == "moodle":
                upload = upload._replace(
                    owners=roster.team_called(upload.owners[0]) or upload.owners
                )
            for person in upload.owners:
                by_key.setdefault(person.key, (person, []))[1].append(upload)
        students = []
        for person, uploads in by_key.values():
            reader = Reader(person, problems, scratch)
            students.append(reader.read(uploads))
            if download.layout == "folders" and not layout:
                reader.require_one_student(is_alone=len(by_key) == 1)
    is_linked = roster.link_in(download.layout) if roster else lambda *_: False
    if has_groups:
        join_groups(students, is_linked)
    doubt_authors(students, is_linked)
    for student in students:
        note_missing(student, problems)
    students.sort(key=lambda student: (student.person.name.casefold(), student.person))
    strays = [f"{entry.path}: {entry.fault}" for entry in download.strays if entry.fault]
    return Class(
        download.layout, students, strays + folded(e.path for e in download.strays if not e.fault)
    )


def one_student(folder: Path, problems: list[Problem], scratch: Path) -> Student:
    """Everything in the folder is one student's."""
    person = Person(folder.name)
    uploads = [Upload(entry, (person,)) for entry in entries_of_folder(folder)]
    student = Reader(person, problems, scratch).read(uploads)
    note_missing(student, problems)
    return student


def note_missing(student: Student, problems: list[Problem]) -> None:
    for name in student.lacks(problems):
        student.notes.append(f"{name}: Found no filled-in answer cell for this problem.")


def entries_in(source: Path, stack: ExitStack, ignored: Collection[Path]) -> list[Entry]:
    if source.is_dir():
        return entries_of_folder(source, ignored, is_instructors=True)
    if not source.is_file():
        raise Refusal(f"There is no folder or zip {source}.")
    try:
        return entries_of_zip(stack.enter_context(open_zip(source)))
    except Refusal as refusal:
        raise Refusal(f"Cannot use {source}: {refusal}.") from refusal


class Reader:
    """Opens one student's files. Whatever is wrong with them becomes a note on that student."""

    def __init__(self, person: Person, problems: list[Problem], scratch: Path) -> None:
        self._student = Student(person)
        self._problems, self._scratch = problems, scratch
        self._found: dict[str, dict[Version, tuple[Chosen, Upload]]] = {
            p.name: {} for p in problems
        }
        self._authors: dict[str, tuple[Person, ...]] = {}  # by the folder of the readme.txt
        self._others: list[str] = []
        self._unread: dict[str, Entry] = {}  # by its path
        self._bytes = self._opened = 0

    def read(self, uploads: list[Upload]) -> Student:
        student = self._student
        for upload in sorted(uploads, key=lambda upload: upload.attempt, reverse=True):
            self._look_at(upload.entry, upload.entry.path, (), upload, [u.entry for u in uploads])
        for problem in self._problems:
            if self._found[problem.name]:
                self._choose(problem.name)
        student.other_files = folded(self._others)
        for path, entry in self._unread.items():
            may_count = entry.is_notebook() or entry.is_zip() or entry.is_readme()
            if may_count or student.lacks(self._problems):
                student.doubts.append(f"{path} could not be read, and may hold missing work.")
                break
        return student

    def _look_at(
        self, entry: Entry, path: str, times: Times, upload: Upload, others: list[Entry]
    ) -> None:
        times = (*times, entry.modified)
        try:
            if entry.fault:
                raise Refusal(entry.fault)
            if entry.is_other_archive():
                raise Refusal("only zip archives are opened")
            if entry.is_zip():
                self._open_zip(entry, path, times, upload)
            elif entry.is_notebook():
                if not self._open_notebook(entry, path, times, upload, self._beside(entry, others)):
                    self._student.notes.append(f"{path} holds no answer to this assignment.")
            else:
                self._others.append(path)
                if entry.is_readme() and (authors := authors_in(entry.text(megabytes=1))):
                    self._authors[path.rpartition("/")[0]] = authors
        except Refusal as refusal:
            self._unread[path] = entry
            self._student.notes.append(f"{path} was not read: {str(refusal).rstrip('.')}.")

    def _copy(self, entry: Entry, name: str, megabytes: int) -> Path:
        if self._opened >= MOST_OPENED:
            raise Refusal(f"there are more than {MOST_OPENED} notebooks and zips")
        if self._bytes > STUDENT_MEGABYTES << 20:
            raise Refusal(f"the files before it are already larger than {STUDENT_MEGABYTES} MB")
        copy = self._scratch / name
        self._opened += 1
        try:
            with copy.open("wb") as file:
                entry.copy_to(file, megabytes)
        finally:
            self._bytes += copy.stat().st_size if copy.exists() else 0
        return copy

    def _open_zip(self, entry: Entry, path: str, times: Times, upload: Upload) -> None:
        if len(times) > MOST_NESTING:
            raise Refusal(f"it lies inside {MOST_NESTING} other zips")
        with open_zip(self._copy(entry, f"{len(times)}.zip", STUDENT_MEGABYTES // 2)) as archive:
            members = entries_of_zip(archive)
            self._others += [] if members else [f"{path} (empty)"]
            for member in members:
                self._look_at(member, f"{path}/{member.path}", times, upload, members)

    def _beside(self, notebook: Entry, others: list[Entry]) -> Beside:
        @cache
        def read(name: str) -> bytes | None:
            names = (*notebook.names[:-1], *name.split("/"))
            same = (e for e in others if e.names == names and not e.fault)
            file = next(same, None)
            return self._copy(file, "beside", NOTEBOOK_MEGABYTES).read_bytes() if file else None

        return read

    def _open_notebook(
        self, entry: Entry, path: str, times: Times, upload: Upload, beside: Beside
    ) -> bool:
        """Whether it holds any answer."""
        copy = self._copy(entry, "notebook", NOTEBOOK_MEGABYTES)
        try:
            notebook = migrated(read_notebook(copy))
            works = [(problem, work_in(problem, notebook, beside)) for problem in self._problems]
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(str(copy), "it")) from refusal
        except (AttributeError, KeyError, TypeError) as error:
            raise Refusal("it is not a whole Jupyter notebook (a cell is damaged)") from error
        for problem, work in works:
            self._student.doubts += [f"{path}: {fault}" for fault in work.unread]
            if work.answers:
                is_named = stem_of(entry.names[-1]).endswith(problem.name)
                version = Version(path, upload.attempt, times, len(work.answers), is_named)
                chosen = self._put_aside(problem, work, path, upload.is_late)
                self._found[problem.name][version] = (chosen, upload)
        return any(work.answers for _, work in works)

    def _put_aside(self, problem: Problem, work: Work, path: str, is_late: bool) -> Chosen:
        data = pickle.dumps(work)
        file = self._scratch / hashlib.sha256(data).hexdigest()
        file.write_bytes(data)
        code = ascii(
            [(piece.position, piece.answer, piece.source) for piece in work.code]
            + [*work.files.items(), work.student_id]
        )
        return Chosen(
            path, is_late, hashlib.sha256(code.encode()).hexdigest(), file, work.student_id
        )

    def _choose(self, problem: str) -> None:
        student, found = self._student, self._found[problem]
        best, why = latest(list(found))
        chosen, upload = found[best]
        student.chosen[problem] = chosen
        notes = chosen.work().notes
        if older := [version for version in found if version != best]:
            paths = ", ".join(version.path for version in older)
            notes.append(f"{best.path} was graded {why}, in place of {paths}.")
            if fuller := [version.path for version in older if version.answers > best.answers]:
                notes.append(f"{fuller[0]} has more answers filled in.")
        student.notes += [f"{problem}: {note}" for note in notes]
        if why == UNSURE and len({one.code for one, _ in found.values()}) > 1:
            student.doubts.append(
                f"{problem}: nothing shows which of their notebooks is the latest."
            )
        student.authors = self._authors.get(best.path.rpartition("/")[0], student.authors)
        student.group = upload.owners if len(upload.owners) > 1 else student.group

    def require_one_student(self, *, is_alone: bool) -> None:
        """Refuses files that were taken for one student's, but look like several students'."""
        name = self._student.person.name
        advice = (
            "Give each student a folder at the top. If it is one student, add --layout folders."
        )
        teams = [{author.name for author in authors} for authors in self._authors.values()]
        if len(teams) > 1 and not set.intersection(*teams):
            raise doubt(
                f'These would all count as "{name}", but they name different authors:',
                self._authors,
                advice,
            )
        for found in self._found.values() if is_alone else []:
            paths = [version.path for version in found]
            plain = {
                tuple(filter(None, (without_version(stem_of(n)) for n in p.split("/"))))
                for p in paths
            }
            if len(plain) > 1 or sum("/" not in path for path in paths) > 1:
                raise doubt(
                    f'The whole class would be one student, "{name}", with these files:',
                    paths,
                    advice,
                )


def folded(paths: Iterable[str], most: int = 8) -> list[str]:
    """The paths, with the files of any crowded folder counted and not named."""
    names = Counter(tuple(path.split("/")) for path in paths)
    counted: set[tuple[str, ...]] = set()
    for depth in range(max(map(len, names), default=0) - 1, 0, -1):
        for folder, count in Counter(n[:depth] for n in names if len(n) > depth).items():
            if count > most:
                inside = [n for n in names if n[:depth] == folder and len(n) > depth]
                names[(*folder, "")] = sum(names.pop(n) for n in inside)
                counted.add((*folder, ""))
    return ["/".join(n) + (f" ({names[n]} files)" if n in counted else "") for n in sorted(names)]
