"""The instructor's marks, the gradebook and the pages. No kernel starts for free text."""

import csv
import io
import shutil

import pytest
from classroom import (
    OTHER,
    OWN,
    RIGHT,
    TWICE,
    answering,
    as_bytes,
    cell,
    fingerprint,
    make_key,
    put,
    rows_of,
    run_grade,
    saying,
    zipped,
)
from nbformat.v4 import new_notebook

from plyground_tools.grade.pages import cleaned
from plyground_tools.home import Refusal

CANVAS = (
    "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,"
    "Quiz (7),Homework 3.1 (5) (81),Final Score\r\n"
    "    Points Possible,,,,,5.00,6.50,(read only)\r\n"
    '"A, Student",11,0042,sa,"Section ""1""",4.00,{},=1\r\n'
    '"A, Student",12,0043,sb,S2,,"{}",\r\n'
    '"C, Student",13,0044,sc,S2,EX,1.00,\r\n'
)
MOODLE = (
    '"ID","Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,Kommentar\n'
    'Teilnehmer/in5,"Student A",a@example.edu,"Abgegeben",{},"6,50","two\nlines"\n'
    'Teilnehmer/in6,"Student B",b@example.edu,"Keine Abgabe",,"6,50",'
)
OURS = zipped(
    {"x.ipynb": saying("ours"), "readme.txt": b"Authors:\n  Student A (42)\n  Nick B (43)\n"}
)


def fields_in(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    return make_key(tmp_path_factory.mktemp("course") / "key", own=OWN)


@pytest.fixture
def course(key, tmp_path):
    class Course:
        marks = tmp_path / "s-marks.csv"

        def grade(self, files=None, *options):
            put(tmp_path / "class", files or {})
            run_grade(key, tmp_path / "class", "--out", tmp_path / "s.csv", *options)
            rows = rows_of(tmp_path / "s.csv") if "--list" not in options else []
            return {row.get("id") or row["student"]: row for row in rows}

        def enter(self, who, part, separator=",", encoding="utf-8", **fields):
            rows = rows_of(self.marks)
            for row in rows:
                if who in (row["student"], row["id"]) and row["part"].endswith(part):
                    row.update(fields)
            with self.marks.open("w", encoding=encoding, newline="") as file:
                table = csv.DictWriter(file, list(rows[0] | fields), delimiter=separator)
                table.writeheader()
                table.writerows(rows)

        def has_gradebook(self, text):
            return fields_in((tmp_path / "s-gradebook.csv").read_text("utf-8")) == fields_in(text)

        def page(self, name):
            return (tmp_path / f"s-{name}.html").read_text(encoding="utf-8")

    return Course()


def test_marks_reach_the_totals_and_the_feedback_and_survive_a_regrade(course):
    first = course.grade({"a/x.ipynb": saying("=1+1 <b>"), "b/x.ipynb": saying("b")})
    assert (first["a"]["10c (3)"], first["a"]["held"]) == ("", "Waits for your mark: 10c.")
    assert rows_of(course.marks)[0]["answer"] == "'=1+1 <b>"
    course.enter("a", "10c", mark="2.5", comment="- Say <why>.", reader="TA 1")
    course.enter("a", "10a", mark="1")
    course.enter("a", "adjustment", mark="-0.25")
    for _ in range(2):
        row = course.grade({"0 new/x.ipynb": saying("c")})["a"]
        assert [row[c] for c in ("10a (2)", "10c (3)", "total (6.5)", "held")] == [
            "1",
            "2.5",
            "3.25",
            "",
        ]
    page = course.page("feedback/a")
    assert "a: 3.25 of 6.5" in page and "- Say &lt;why&gt;." in page and "=1+1 &lt;b&gt;" in page
    assert rows_of(course.marks)[1]["reader"] == "TA 1"
    assert "a: 2.5 of 3" in course.page("review") and "2 still to mark" in course.page("review")


def test_a_changed_answer_is_flagged_until_the_flag_is_deleted(course):
    course.grade({"a/x.ipynb": saying("one")})
    course.enter("a", "10c", mark="3")
    assert course.grade({"a/x.ipynb": saying("  one ")})["a"]["held"] == ""
    for _ in range(2):
        row = course.grade({"a/x.ipynb": saying("two")})["a"]
        assert (row["10c (3)"], row["held"]) == (
            "3",
            "10c: the answer changed after you marked it.",
        )
    assert "changed after you marked it" in course.page("review")
    course.enter("a", "10c", flag="")
    assert course.grade()["a"]["held"] == ""


def test_a_file_that_a_german_excel_saved_is_read(course):
    course.grade({"a_007_1_x.ipynb": saying("a")})
    course.enter(
        "007", "10c", ";", "utf-8-sig", mark="1,5", comment="Schön; gut", id="7", student="?"
    )
    assert course.grade()["007"]["total (6.5)"] == "1.5"
    assert "Schön; gut" in course.page("feedback/a_007")
    assert rows_of(course.marks, ";")[0]["id"] == "007"


def test_letters_that_would_have_to_be_guessed_are_refused(course, tmp_path):
    course.grade({"a/x.ipynb": saying("a")})
    course.enter("a", "10c", ";", "cp1251", comment="Хорошо")
    before = fingerprint(tmp_path)
    with pytest.raises(Refusal, match="save it as CSV UTF-8"):
        course.grade()
    assert fingerprint(tmp_path) == before


@pytest.mark.parametrize("part", ["10a", "10c", "adjustment"])
def test_a_number_typed_over_the_automatic_points_is_refused(course, part):
    course.grade({"a/x.ipynb": saying("a")})
    course.enter("a", "10b", automatic="46143")  # a date, to the spreadsheet
    course.enter("a", part, automatic="1,5")
    with pytest.raises(Refusal, match='the 1,5 under "automatic" would not count'):
        course.grade()
    course.enter("a", part, mark="1,5")
    assert course.grade()["a"]["total (6.5)"] == "1.5"


def test_text_under_no_question_is_shown_and_a_blank_answer_waits_for_it(course, tmp_path):
    two = new_notebook(cells=[cell("# Two"), OTHER.cells[0], OWN.cells[-1]])
    notebook = answering(two, {"11a": "**Answer 11a:** So."})
    put(tmp_path, {"class/a/x.ipynb": as_bytes(notebook)})
    notebook.cells.insert(1, cell("**10c:** Because it is <greedy>."))
    put(tmp_path, {"class/b/x.ipynb": as_bytes(notebook)})
    run_grade(make_key(tmp_path / "key", two=two), tmp_path / "class", "--out", tmp_path / "s.csv")
    blank, elsewhere = rows_of(tmp_path / "s.csv")
    assert (blank["10c (3)"], elsewhere["10c (3)"]) == ("0", "")
    assert "there is text under no question" in elsewhere["notes"]
    assert course.page("review").count("Because it is &lt;greedy&gt;.") == 2
    assert "<greedy>" in rows_of(course.marks)[3]["answer"]
    assert '<span class="waiting" style="flex: 1 0' in course.page("class")


def test_rows_typed_by_hand_count_and_unknown_ones_are_kept(course, capsys):
    course.marks.write_text("Student,Part,Mark\nA,10c,2\ngone,10c,1\n")
    assert course.grade({"a/x.ipynb": saying("a")})["a"]["10c (3)"] == "2"
    assert "fit no student or part: 1" in capsys.readouterr().err
    assert course.grade({"gone/x.ipynb": saying("b")})["gone"]["10c (3)"] == "1"


@pytest.mark.parametrize(
    "rows, cause",
    [
        ("a,10c,good", 'row 2: the mark "good" is not a number'),
        ("a,10c,30", "row 2: the mark 30 is not between 0 and 3"),
        ("a,10c,1\n\na,10c,2", "row 4: row 2 is for the same student and part"),
        ("a,10c,1,5", "Row 2 .* has more fields"),
        ('a,10a,1\nb,"10c,1\na,10c,2', "Row 3 .* starts with a quotation mark"),
    ],
)
def test_a_bad_mark_is_refused_and_nothing_is_lost(course, tmp_path, rows, cause):
    course.grade({"a/x.ipynb": saying("a")})
    course.marks.write_text(f"student,part,mark\n{rows}\n")
    before = fingerprint(tmp_path)
    with pytest.raises(Refusal, match=cause):
        course.grade()
    assert fingerprint(tmp_path) == before


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_file_that_was_opened_in_the_wrong_character_set_is_refused(course, encoding):
    course.marks.write_text("ï»¿part,student,mark,comment\n10c,a,1,Très\n", encoding)
    with pytest.raises(Refusal, match="save it as CSV UTF-8"):
        course.grade({"a/x.ipynb": saying("a")})


def test_one_mark_does_for_a_group_and_a_comment_stays_with_its_row(course):
    metadata = b"s1:\n  :submitters:\n  - :name: A\n  - :name: B\n  - :name: C\n"
    course.grade({"submission_metadata.yml": metadata, "s1/x.ipynb": saying("ours")})
    course.enter("A", "10c", mark="2", comment="You did it all.")
    course.enter("C", "10c", mark="1")
    assert [row["10c (3)"] for row in course.grade().values()] == ["2", "2", "1"]
    assert ["You did it all." in course.page(f"feedback/{n}") for n in "AB"] == [True, False]


def test_list_writes_nothing(course, tmp_path, capsys):
    course.grade({"a/x.ipynb": saying("a")}, "--list")
    assert "a\n  own: a/x.ipynb\nFound 1 student" in capsys.readouterr().out
    assert [path.name for path in tmp_path.iterdir()] == ["class"]


def test_every_name_gets_a_page_of_its_own(course, tmp_path):
    course.grade(
        {f"{name}/x.ipynb": saying("a") for name in ("Ab", "ab", "a?b", "a*b", "con", ".x")}
    )
    pages = {path.name.casefold() for path in (tmp_path / "s-feedback").iterdir()}
    assert len(pages) == 6 and {"_con.html", "_x.html", "a_b.html"} < pages


def test_canvas_gets_one_column_filled_in_and_no_other_field_changed(course, tmp_path, capsys):
    book = put(tmp_path, {"book.csv": CANVAS.format("", "3.00").encode()}) / "book.csv"
    course.grade({f"astudent_{n}_{n}0_x.ipynb": saying(str(n)) for n in (11, 12, 99)})
    course.enter("11", "10c", mark="2.5")
    course.grade({}, "--gradebook", book, "--column", "81")
    assert course.has_gradebook(CANVAS.format("2.5", "3.00"))
    assert "keep an earlier grade:\n  astudent (12): 3.00\n" in capsys.readouterr().out
    course.enter("12", "10c", mark="0")
    with pytest.raises(Refusal, match=r"(?s)Which column.*Quiz \(7\)"):
        course.grade({}, "--gradebook", book)
    course.grade({}, "--gradebook", book, "--column", "homework 3.1 (5)")
    assert course.has_gradebook(CANVAS.format("2.5", "0"))
    said = capsys.readouterr().out
    assert "as they are):\n  C, Student (13)\n" in said and "hand):\n  astudent (99)\n" in said
    assert said.endswith("another grade:\n  astudent (12): 3.00 becomes 0\n")


def test_an_excused_student_stays_excused_and_unread_work_is_listed(course, tmp_path, capsys):
    book = put(tmp_path, {"book.csv": CANVAS.format("EX", "").encode()}) / "book.csv"
    files = {"astudent_11_1_x.ipynb": saying("a"), "astudent_12_2_x.zip": b"half"}
    held = course.grade(files)["12"]["held"]
    assert held == "astudent_12_2_x.zip could not be read, and may hold missing work."
    course.enter("11", "10c", mark="0")
    course.enter("12", "adjustment", mark="0")
    course.grade({}, "--gradebook", book, "--column", "81")
    assert course.has_gradebook(CANVAS.format("EX", "0"))
    said = capsys.readouterr().out
    assert "not entered:\n  astudent (11): 0\n" in said
    assert said.endswith("no work was found:\n  astudent (12): own\n")


def test_the_roster_knows_a_partner_by_their_student_number(course, tmp_path):
    book = put(tmp_path, {"book.csv": CANVAS.format("", "").encode()}) / "book.csv"
    rows = course.grade({"astudent_11_1_Hw1.zip": OURS, "astudent_12_2_Hw1.pdf": b""}, "--groups")
    assert set(rows) == {"11", "12", "43"}
    course.enter("43", "10c", mark="2")
    assert [*course.grade({}, "--groups", "--gradebook", book, "--column", "81")] == ["11", "12"]
    assert course.has_gradebook(CANVAS.format("2", "2"))


def test_a_groups_mark_stays_when_the_partner_hands_in_too(course, tmp_path):
    course.grade({"astudent_11_1_Hw1.zip": OURS}, "--groups")
    course.enter("43", "10c", mark="2")
    course.enter("43", "adjustment", mark="-1")
    rows = course.grade({"nicholas_12_2_Hw1.zip": OURS}, "--groups")
    assert {id: row["total (6.5)"] for id, row in rows.items()} == {"11": "2", "12": "1"}
    pages = sorted(path.stem for path in (tmp_path / "s-feedback").iterdir())
    assert pages == ["astudent_11", "nicholas_12"]


@pytest.mark.parametrize(
    "folder", ["Student A_5_assignsubmission_file", "a@example.edu", "Student A"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_moodles_worksheet_is_filled_in_in_any_language(course, tmp_path, folder, encoding):
    book = put(tmp_path, {"book.csv": MOODLE.format("").encode(encoding)}) / "book.csv"
    course.marks.write_text(f"student,part,mark\n{folder.partition('_')[0]},10c,2.5\n")
    course.grade({f"{folder}/x.ipynb": saying("a")}, "--gradebook", book)
    assert course.has_gradebook(MOODLE.format('"2,5"'))


def test_a_name_that_two_on_the_roster_share_is_not_guessed(course, tmp_path, capsys):
    book = put(tmp_path, {"book.csv": CANVAS.format("", "").encode()}) / "book.csv"
    course.grade({"Student A/x.ipynb": saying("a")}, "--gradebook", book, "--column", "81")
    assert course.has_gradebook(CANVAS.format("", ""))
    assert "hand):\n  Student A\n" in capsys.readouterr().out


def test_without_groups_only_the_uploader_gets_the_points_and_they_are_held(course):
    rows = course.grade({"astudent_11_1_Hw1.zip": OURS, "bnick_12_2_Hw1.pdf": b""})
    assert [row["10c (3)"] for row in rows.values()] == ["", "0"]
    assert "names several authors" in rows["11"]["held"]
    assert rows["12"]["held"] == "astudent (11) names this student as an author."
    course.enter("12", "adjustment", mark="0")
    settled = course.grade()["12"]
    assert settled["held"] == "" and "Settled: astudent (11) names" in settled["notes"]


def test_a_mark_is_held_when_the_checks_give_other_points_and_each_change_is_listed(
    tmp_path, capsys
):
    def regrade(test, *options):
        check = cell(f"// Check 10b (5 points)\nassert {test};")
        key = new_notebook(cells=[cell(TWICE), check])
        work = {f"{n}/x.ipynb": as_bytes(answering(key, RIGHT)) for n in "ab"}
        folder = make_key(tmp_path / f"key{len(test)}", own=key) if not options else options[0]
        run_grade(folder, put(tmp_path / "class", work), "--out", tmp_path / "s.csv")
        return folder, [(row["total (5)"], row["held"]) for row in rows_of(tmp_path / "s.csv")]

    broken, _ = regrade("twice(4) == 99")
    marks = tmp_path / "s-marks.csv"
    marks.write_text(marks.read_text().replace("Part 10b,a,,,", "Part 10b,a,,4,"))
    assert regrade("twice(4) == 99", broken)[1] == [("4", ""), ("0", "")]
    capsys.readouterr()
    held = "10b: the automatic score changed after you marked it."
    assert regrade("twice(4) == 8")[1] == [("4", held), ("5", "")]
    assert "These totals have changed:\n  b: 0 becomes 5\n" in capsys.readouterr().out


def test_an_unrelated_file_is_not_overwritten_and_a_page_goes_with_its_student(course, tmp_path):
    (tmp_path / "s.csv").write_text("student,grade\nx,1\n")
    with pytest.raises(Refusal, match="is there already"):
        course.grade({"a/x.ipynb": saying("a"), "b/x.ipynb": saying("b")})
    (tmp_path / "s.csv").unlink()
    course.grade()
    (tmp_path / "s-feedback/mine.html").write_text("<p>Mine</p>")
    shutil.rmtree(tmp_path / "class/b")
    course.grade()
    assert sorted(p.name for p in (tmp_path / "s-feedback").iterdir()) == ["a.html", "mine.html"]


TEAMS = (
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade\n"
    "Participant 5,Student A,a@example.edu,Submitted,Team A,{0},6.50\n"
    "Participant 6,Student B,b@example.edu,Submitted,Team A,{0},6.50\n"
    "Participant 12,Other C,c@example.edu,Submitted,Default group,{1},6.50\n"
)


def test_moodles_teams_reach_their_members_and_no_participant_of_that_number(course, tmp_path):
    book = put(tmp_path, {"book.csv": TEAMS.format("", "").encode()}) / "book.csv"
    folders = ("Team A_12_assignsubmission_file", "Default group__assignsubmission_file")
    course.grade({f"{f}/x.ipynb": saying(f) for f in folders}, "--gradebook", book)
    course.enter("5", "10c", mark="2")
    course.enter("12", "10c", mark="1")
    course.grade({}, "--gradebook", book)
    assert course.has_gradebook(TEAMS.format("2", "1"))


def test_split_names_are_read_and_a_number_with_another_name_is_held(course, tmp_path):
    split = "LastName,FirstName,ID,Section,Hw (81)\nA,Student,1041,S,{}\nB,Other,1042,S,{}\n"
    book = put(tmp_path, {"book.csv": split.format("", "").encode()}) / "book.csv"
    course.marks.write_text("id,student,part,mark\n1041,,10c,2\n1042,,10c,1\n")
    files = {"astudent_1041_7001_x.ipynb": saying("a"), "team_1_1042_7002_x.ipynb": saying("b")}
    assert "row is of B, Other (1042)" in course.grade(files, "--gradebook", book)["1042"]["held"]
    assert course.has_gradebook(split.format("2", ""))
    course.enter("1042", "adjustment", mark="0")
    course.grade({}, "--gradebook", book)
    assert course.has_gradebook(split.format("2", "1"))


def test_a_students_name_and_answer_stay_text_on_every_page(course):
    wrong = {"10a": 'String myValue = "<u>";', "10b": "int twice(int n) { return <u>; }"}
    notebook = answering(OWN, RIGHT | wrong)
    notebook.cells.insert(1, cell("# <u>"))
    course.grade({f"<u>{n}/<u>.ipynb": as_bytes(notebook) for n in "ab"})
    course.enter("<u>a", "10c", mark="1", comment="<u>")
    course.grade()
    for name in ("review", "class", "feedback/_u_a"):
        page = course.page(name)
        assert "&lt;u&gt;" in page and "<u>" not in page and "<script" not in page


def test_only_text_tables_and_pictures_are_taken_from_a_kernel():
    html = (
        '<div onclick="x()" style="color: red"><script>x()</script>'
        '<a href="y">1 &lt; 2</a></div></div>'
        '<img src="other.png"><img src="data:image/png;base64,AA" alt="a"><!-- c -->'
    )
    assert cleaned(html) == (
        '<div style="color: red"><a>1 &lt; 2</a></div>'
        '<img><img src="data:image/png;base64,AA" alt="a">'
    )
