"""What the review page shows: work that is the same, and the pictures of written answers."""

import base64

from classroom import answering, as_bytes, cell, make_key, put, run_grade
from nbformat.v4 import new_notebook, new_output

from plyground_tools.grade.problem import Problem
from plyground_tools.grade.work import work_in

KEY = new_notebook(
    cells=[
        cell("// Answer 1a\nint runs(int[] row) {\n  // BEGIN SOLUTION\n  // END SOLUTION\n}"),
        cell("// Check 1a (1 point)\nassert runs(new int[] {1, 1, 2}) == 2;"),
        cell("plot()", "result"),
        cell("**Answer 1b (1 point):** Why?"),
    ]
)
LONG = """int runs(int[] row) {
  List<Integer> starts = new ArrayList<>();
  int before = Integer.MIN_VALUE, longest = 0, length = 0;
  for (int i = 0; i < row.length; i++) {
    if (row[i] != before) { starts.add(i); length = 0; }
    length += 1;
    longest = Math.max(longest, length);
    before = row[i];
  }
  if (starts.isEmpty() && longest > 0) throw new IllegalStateException();
  return starts.size();
}"""
SHORT = "int runs(int[] row) { return (int) Arrays.stream(row).distinct().count(); }"
PROSE = (
    "The search of {} gets stuck on a plateau, because no neighbour is better than the board, and"
    " so it stops there although a solution lies only a few sideways moves further on, says {}."
)
PNG, WEBP = b"\x89PNG plot", b"RIFF....WEBP"


def test_work_that_chance_does_not_explain_is_shown_side_by_side(tmp_path):
    disguised = LONG.replace("starts", "xs").replace("before", "prev").replace(";\n", "; // ok\n\n")
    answers = {
        "copied1": (LONG, "Because."),
        "copied2": (disguised, "Because."),
        "short1": (SHORT, "It is greedy."),
        "short2": (SHORT, "It is greedy."),
        "prose1": ("int runs(int[] r) { return 2; }", PROSE.format("ours", "one")),
        "prose2": ("int runs(int[] r) { return r[2]; }", PROSE.format("theirs", "another")),
    }
    files = {
        f"{name}/x.ipynb": as_bytes(answering(KEY, {"1a": code, "1b": f"**Answer 1b:** {text}"}))
        for name, (code, text) in answers.items()
    }
    key = make_key(tmp_path / "key", own=KEY)
    run_grade(key, put(tmp_path / "class", files), "--out", tmp_path / "s.csv")
    page = (tmp_path / "s-review.html").read_text()
    alike = page.partition('<h2 id="alike">')[2].partition("<h2")[0]
    assert "<h3>copied1, copied2</h3>" in alike and "<h3>prose1, prose2</h3>" in alike
    assert "short1" not in alike and "prev" in alike
    assert page.index("Held totals: 6") < page.index("same work: 4") < page.index("Part 1b")


def test_a_written_answer_has_its_plot_and_every_kind_of_picture():
    def uri(kind, data):
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"

    text = f"![a]({uri('gif', b'GIF89a')}) ![b](attachment:b) <img src='img/c.png'> ![d](gone.png)"
    notebook = answering(KEY, {"1b": f"**Answer 1b:** {text}"})
    notebook.cells[3].attachments = {"b": {"image/webp": base64.b64encode(WEBP).decode()}}
    plot = {"text/html": f'<img src="{uri("png", PNG)}">'}
    notebook.cells[2].outputs = [new_output("display_data", plot)]
    work = work_in(Problem("own", KEY), notebook, {"img/c.png": PNG + b"c"}.get)
    assert work.figures == {"1b": [uri("png", PNG)]}
    assert work.pictures["1b"] == [uri("webp", WEBP), uri("gif", b"GIF89a"), uri("png", PNG + b"c")]
    assert list(work.files) == ["img/c.png"] and "gone.png" in work.notes[0]
