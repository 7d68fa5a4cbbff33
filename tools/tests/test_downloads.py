"""Finding each student, and their latest work, in what a course system gives."""

import os
import stat
import struct
import zipfile

import pytest
from classroom import OTHER, OWN, PROBLEMS, RIGHT, answering, as_bytes, put, saying, zipped

from plyground_tools.grade import submissions
from plyground_tools.grade.reports import listing
from plyground_tools.home import Refusal

OLD, NEW, A, B = (saying(text) for text in ("old", "new", "a", "b"))
SECOND = saying("second", OTHER)
README = b"Hw1\n\nAuthors:\n  First Author (111)\n  Second Author (222)\n\nFiles:\n"
METADATA = b"""---
submission_7:
  :submitters:
  - :name: Student A
    :sid: '007'
    :email: a@example.edu
  - :name: Student B
    :sid:
    :email: b@example.edu
  :created_at: 2026-02-01 10:00:00.000000000 Z
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess {}
submission_8:
  :submitters:
  - {":name": Student C, ":sid": 9, ":email": c@example.edu}
"""


@pytest.fixture(params=["folder", "zip"])
def find(request, tmp_path):
    def find(files, layout=None):
        source = tmp_path / "class"
        if request.param == "zip":
            source = put(tmp_path, {"class.zip": zipped(files)}) / "class.zip"
        else:
            put(source, files)
        return find_in(source, tmp_path, layout)

    return find


def find_in(source, tmp_path, layout=None):
    (tmp_path / "scratch").mkdir(exist_ok=True)
    return submissions.find_class(source, PROBLEMS, tmp_path / "scratch", layout, has_groups=True)


def texts(found):
    """Who is there, and what they wrote for each problem."""
    rows = {
        str(student.person): [t for p in PROBLEMS for t in student.work_on(p).answers.values()]
        for student in found.students
    }
    assert len(rows) == len(found.students)
    return rows


def test_canvas(find):
    found = find(
        {
            "studenta_11_900_03-sudoku.ipynb": OLD,
            "studenta_LATE_11_1000_03-sudoku-1.ipynb": NEW,
            "studenta_11_901_04-other.ipynb": SECOND,
            "studenta_11_902_Hw1.pdf": b"",
            "studenta_12_903_03_04_both.zip": zipped({"x/03-sudoku.ipynb": B}),
            "de_la_étudiante_13_text.html": b"",
            "LATE_anon_aB3x9_905_mine.ipynb": A,
            "index.html": b"",
        }
    )
    assert texts(found) == {
        "anon_aB3x9 (aB3x9)": ["a"],
        "de_la_étudiante (13)": [],
        "studenta (11)": ["new", "second"],
        "studenta (12)": ["b"],
    }
    assert [student.is_late() for student in found.students] == [True, False, True, False]
    said = "\n".join(listing(found))
    assert all(
        name in said for name in ("900_03-sudoku.ipynb", "Hw1.pdf", "_text.html", "index.html")
    )


def test_moodle(find):
    found = find(
        {
            "Course/Student A_5_assignsubmission_file_/03-sudoku.ipynb": A,
            "Course/Student A_5_assignsubmission_onlinetext_/onlinetext.html": b"",
            "Course/. Student B_6_assignsubmission_file/Hw1.zip": zipped({"a.ipynb": B}),
            "Course/Participant_7_assignsubmission_file_04-other.ipynb": SECOND,
        }
    )
    assert texts(found) == {
        ". Student B (6)": ["b"],
        "Participant (7)": ["second"],
        "Student A (5)": ["a"],
    }


def test_blackboard(find):
    title = "Homework 03-sudoku_part_2"
    found = find(
        {
            f"{title}_st_a_attempt_2026-01-30-09-00-00.txt": b"Name: Student A (st_a)\r\nDate:",
            f"{title}_st_a_attempt_2026-01-30-09-00-00_work (3).ipynb": OLD,
            f"{title}_st_a_attempt_2026-02-01-08-00-00_work.ipynb": NEW,
            f"{title}_st_b_attempt_2026-02-01-08-00-00_work.ipynb": B,
        }
    )
    assert texts(found) == {"st_b": ["b"], "Student A (st_a)": ["new"]}


def test_gradescope(find):
    files = {
        "submission_7/a.ipynb": A,
        "submission_8/a.ipynb": B,
        "submission_metadata.yml": METADATA,
    }
    found = find({f"assignment_1_export/{name}": data for name, data in files.items()})
    assert texts(found) == {"Student A (007)": ["a"], "Student B": ["a"], "Student C (9)": ["b"]}
    assert [len(student.group) for student in found.students] == [2, 2, 0]


def test_folders_and_loose_files(find):
    files = {
        "a/deep/any name.ipynb": A,
        "a/deep/.ipynb_checkpoints/any name-checkpoint.ipynb": OLD,
        ".b/Hw1.zip": zipped({"03-sudoku.ipynb": B}),
        "c_03-sudoku.ipynb": OLD,
        "c_03-sudoku (1).ipynb": NEW,
        "c_04-other.ipynb.json": SECOND,
        "d-1.ipynb": A,
        "d-2.zip": zipped({"x.ipynb": B}),
        "e f_Sudoku.ipynb": A,
        "e f 4 other (1).ipynb": SECOND,
        "__MACOSX/a/._any name.ipynb": b"",
    }
    assert texts(find(files)) == {
        ".b": ["b"],
        "a": ["a"],
        "c": ["new", "second"],
        "d-1": ["a"],
        "d-2": ["b"],
        "e f": ["a", "second"],
    }


def test_a_zip_of_the_class_folder_and_one_students_own_zip(tmp_path):
    whole = zipped({"all/a/03-sudoku.ipynb": A, "all/b_03-sudoku.ipynb": B})
    put(
        tmp_path,
        {"class.zip": whole, "Hw1.zip": zipped({"03-sudoku.ipynb": A, "04-other.ipynb": SECOND})},
    )
    assert texts(find_in(tmp_path / "class.zip", tmp_path)) == {"a": ["a"], "b": ["b"]}
    assert texts(find_in(tmp_path / "Hw1.zip", tmp_path)) == {"Hw1": ["a", "second"]}


@pytest.mark.parametrize(
    "old, new",
    [
        ("X.ipynb", "X-1.ipynb"),
        ("X (2).ipynb", "X (10).ipynb"),
        ("X.ipynb", "attempt2/X.ipynb"),
        ("old/X.ipynb", "X.ipynb"),
    ],
)
def test_the_latest_is_graded_and_the_note_gives_its_path(find, old, new):
    found = find({f"a/{new}": NEW, f"a/{old}": OLD})
    assert texts(found) == {"a": ["new"]}
    assert f"a/{new} was graded as the latest, in place of a/{old}." in found.students[0].notes[0]


def test_a_clearly_later_time_outweighs_a_name(tmp_path):
    source = put(tmp_path / "class", {"a/X.ipynb": NEW, "a/X (1).ipynb": OLD})
    os.utime(source / "a/X (1).ipynb", (1e9, 1e9))
    assert texts(find_in(source, tmp_path)) == {"a": ["new"]}


def zipped_at(hour, notebook, utc=None):
    member = zipfile.ZipInfo("X.ipynb", (2026, 2, 1, hour, 0, 0))
    member.extra = struct.pack("<HHBI", 0x5455, 5, 1, utc) if utc else b""
    return zipped({member: notebook})


def test_a_time_with_no_zone_decides_nothing(find):
    east, west = zipped_at(18, OLD), zipped_at(9, NEW)
    found = find(
        {"a/Hw1.zip": east, "a/Hw1 (1).zip": west}
        | {"b/x.zip": east, "b/y.zip": west}
        | {"c/y.zip": zipped_at(18, OLD, 10**9), "c/x.zip": zipped_at(9, NEW, 10**9 + 120)}
    )
    assert texts(found)["a"] == texts(found)["c"] == ["new"]
    assert "nothing shows that it is the latest" in found.students[1].notes[0]


def test_a_finished_notebook_outweighs_a_newer_scratch_copy_but_not_a_later_upload(tmp_path):
    finished = as_bytes(answering(OWN, RIGHT))
    source = put(tmp_path / "class", {"a/X.ipynb": finished, "a/X (1).ipynb": NEW})
    os.utime(source / "a/X.ipynb", (1e9, 1e9))
    (student,) = find_in(source, tmp_path).students
    assert student.chosen["03-sudoku"].path == "a/X.ipynb"
    assert "graded as the one with the most answers" in student.notes[0]
    source = put(tmp_path / "canvas", {"a_1_10_X.ipynb": finished, "a_1_11_X.ipynb": NEW})
    assert texts(find_in(source, tmp_path)) == {"a (1)": ["new"]}


@pytest.mark.parametrize(
    "names, layout, rows",
    [
        (["hw_03-sudoku_a.ipynb", "hw_03-sudoku_b.ipynb"], "files", 2),
        (["Ann_03-sudoku.ipynb", "ann_04-other.ipynb"], "folders", 2),
        (["submission_1/a.ipynb", "submission_2/a.ipynb"], "folders", 2),
        (["a_1_2_x.ipynb", "by email.ipynb"], "canvas", 1),
        (["a_2026_1_x.ipynb", "b_2026_1_x.ipynb"], "folders", 2),
        (["top/in/a/03-sudoku.ipynb", "top/in/b/03-sudoku.ipynb"], "folders", 1),
        (["03-sudoku.ipynb", "b/03-sudoku.ipynb"], "folders", 2),
    ],
)
def test_a_doubt_is_shown_and_the_instructor_can_settle_it(find, names, layout, rows):
    files = dict(zip(names, (A, B), strict=True))
    with pytest.raises(Refusal, match="Nothing was graded"):
        find(files)
    assert len(find(files, layout).students) == rows


def test_brightspace_gives_one_row_and_the_latest_upload(find):
    folders = {"Oct 9, 2025 1122 PM": OLD, "Oct 10, 2025 1205 AM": OLD, "Oct 10, 2025 922 AM": NEW}
    files = {f"77-5 - Student A - {time}/x.ipynb": data for time, data in folders.items()}
    assert texts(find(files | {"index.html": b""})) == {"Student A (77)": ["new"]}


@pytest.mark.parametrize("name", ["hw", "03-sudoku"])
def test_the_numbered_copies_of_a_shared_drive_are_not_one_student(find, name):
    with pytest.raises(Refusal, match="whole class would be one student"):
        find({f"{name}.ipynb": A, f"{name}(1).ipynb": B})


def test_the_authors_of_a_submitted_zip_are_a_group_with_one_row_each(find):
    handed_in = zipped({"03-sudoku.ipynb": A, "readme.txt": README, "Hw1.pdf": b""})
    files = {"authorfirst_1_10_Hw1.zip": handed_in}
    assert texts(find(files)) == {"authorfirst (1)": ["a"], "Second Author (222)": ["a"]}
    found = find(files | {"nickname_2_11_Hw1.zip": handed_in})
    assert texts(found) == {"authorfirst (1)": ["a"], "nickname (2)": ["a"]}
    assert [member.id for member in found.students[1].group] == ["111", "222"]


def test_a_partner_gets_the_groups_work_where_they_uploaded_none(find):
    ours = zipped({"a.ipynb": A, "b.ipynb": SECOND, "readme.txt": README})
    files = {"authorfirst_1_10_Hw1.zip": ours, "authorsecond_2_11_Hw1.pdf": b""}
    found = find(files)
    assert texts(found) == {"authorfirst (1)": ["a", "second"], "authorsecond (2)": ["a", "second"]}
    assert found.students[0].notes == [] and "graded for both" in found.students[1].notes[0]
    found = find(files | {"authorsecond_2_12_mine.ipynb": B})
    assert texts(found)["authorsecond (2)"] == ["b", "second"]
    assert "Their own upload differs" in found.students[1].notes[0]


@pytest.mark.parametrize(
    "others, rows, note",
    [
        (["authorsec_2"], 3, "Second Author (222) and authorsec (2) may be one student"),
        (["authorsecond_2", "authorsecond_3"], 3, "None of them gets these points"),
    ],
)
def test_a_partner_who_is_in_doubt_is_not_guessed(find, others, rows, note):
    files = {f"{other}_11_Hw1.pdf": b"" for other in others}
    found = find(files | {"authorfirst_1_10_Hw1.zip": zipped({"a.ipynb": A, "readme.txt": README})})
    assert len(found.students) == rows and texts(found)[f"{others[0][:-2]} (2)"] == []
    assert note in "\n".join(listing(found))


def test_a_bad_archive_costs_only_its_student_and_gets_a_note(find, tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "NOTEBOOK_MEGABYTES", 1)
    link = zipfile.ZipInfo("x.ipynb")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    deep = zipped({"x.ipynb": A})
    for _ in range(submissions.MOST_NESTING):
        deep = zipped({"inner.zip": deep})
    causes = {
        "leaves the folder": zipped({"../../x.ipynb": A}),
        "path leaves": zipped({"..\\x.ipynb": A, f"{tmp_path}/x.ipynb": A}),
        "is a link": zipped({link: "../good/x.ipynb"}),
        "larger than 1 MB": zipped({"x.ipynb": A + b" " * (2 << 20)}),
        "inside 3 other zips": deep,
        "not a whole zip": zipped({"x.ipynb": A})[:-30],
        "cannot be read": zipped({"x.ipynb": A})[:60] + b"\0" * 9 + zipped({"x.ipynb": A})[69:],
        "not a whole Jupyter notebook": zipped({"x.ipynb": b'{"cells": [{'}),
    }
    found = find({f"{cause}/Hw1.zip": data for cause, data in causes.items()} | {"good/x.ipynb": B})
    assert texts(found) == dict.fromkeys(causes, []) | {"good": ["b"]}
    for student in found.students:
        assert (
            student.person.name == "good"
            or student.person.name in student.notes[0].partition(": ")[2]
        )
    assert not (tmp_path / "x.ipynb").exists()


def test_a_link_in_a_students_folder_is_not_followed(tmp_path):
    source = put(tmp_path / "class", {"a/x.ipynb": A})
    (source / "b").mkdir()
    (source / "b/x.ipynb").symlink_to(source / "a/x.ipynb")
    (source / "empty").mkdir()
    found = find_in(source, tmp_path)
    assert texts(found) == {"a": ["a"], "b": [], "empty": []}
    assert found.students[1].notes[0] == "b/x.ipynb was not read: it is a link."


def test_the_autograder_follows_no_link_but_grade_follows_the_instructors(tmp_path):
    key = put(tmp_path / "key", {"x.ipynb": A})
    (folder := tmp_path / "submission").mkdir()
    (folder / "a.ipynb").symlink_to(key / "x.ipynb")
    (folder / "b").symlink_to(key)
    student = submissions.one_student(folder, PROBLEMS, tmp_path)
    assert not student.chosen
    assert student.notes[:2] == [f"{n} was not read: it is a link." for n in ("a.ipynb", "b")]
    assert texts(find_in(folder, tmp_path)) == {"a": ["a"], "b": ["a"]}


def test_names_that_are_not_utf8(tmp_path):
    source = put(tmp_path / "class", {os.fsdecode(b"\xe9l\xe8ve/x.ipynb"): A})
    assert texts(find_in(source, tmp_path)) == {"%E9l%E8ve": ["a"]}
    data = zipped({"WIN/x.ipynb": A, "MAC/x.ipynb": B})
    put(
        tmp_path,
        {"c.zip": data.replace(b"WIN/", "élu/".encode("cp437")).replace(b"MAC/", "né/".encode())},
    )
    assert texts(find_in(tmp_path / "c.zip", tmp_path)) == {"né": ["b"], "élu": ["a"]}


def test_a_crowded_folder_is_counted(find):
    found = find({"a/x.ipynb": A, "a/notes.pdf": b""} | {f"a/tools/{n}.py": b"" for n in range(40)})
    assert found.students[0].other_files == ["a/notes.pdf", "a/tools/ (40 files)"]
