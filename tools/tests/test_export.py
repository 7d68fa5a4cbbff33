import base64
import html
import os
import random
import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from pypdf import PdfReader
from support import in_process, plyground, script, write

from plyground_tools import export
from plyground_tools.files import kit_notebooks, read_notebook
from plyground_tools.home import Refusal
from plyground_tools.homework import PLACEHOLDER, VERDICT

HOSTILE = '<img src=x onerror=alert(1)> #panic("x") $x$ </script>'


def run_export(*arguments):
    return in_process(export, *arguments)


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def shown(data, source="show()", **metadata):
    outputs = [new_output("display_data", data)]
    return new_code_cell(source, outputs=outputs, execution_count=1, metadata=metadata)


def exported(folder, cells, *options, to="pdf"):
    nbformat.write(new_notebook(cells=cells), folder / "a.ipynb")
    run_export("--to", to, "--out", folder / f"a.{to}", *options, folder / "a.ipynb")
    return " ".join(pages(folder / "a.pdf")) if to == "pdf" else (folder / "a.html").read_text()


@pytest.fixture
def notebook(tmp_path):
    path = write(
        tmp_path / "a.ipynb", "# Title\n\nSee $x^2$.\n\n| a |\n|---|\n| last |", "secret()"
    )
    saved = nbformat.read(path, 4)
    saved.cells[1].outputs = [new_output("stream", name="stdout", text=HOSTILE)]
    saved.cells.append(new_code_cell('// Answer 1a\nString mine = "typed";', execution_count=1))
    nbformat.write(saved, path)
    return path


@pytest.mark.parametrize("pattern", ["0[26]-*", pytest.param("*", marks=pytest.mark.sweep)])
def test_each_problem_starts_a_page_and_nothing_passes_the_margin(tmp_path, pattern):
    notebooks = [path for path in kit_notebooks() if path.match(pattern)]
    out = tmp_path / "all.pdf"
    result = plyground("export", "--to", "pdf", "--out", out, *notebooks)
    assert result.stderr == f"plyground: Wrote {out}.\n"
    texts, lefts = [], []

    def note_place(text, page_matrix, text_matrix, *_):
        if text.strip():
            lefts.append(text_matrix[4] * page_matrix[0] + page_matrix[4])

    for page in PdfReader(out).pages:
        lefts.clear()
        texts.append("".join(page.extract_text(visitor_text=note_place).split()))
        # An enlarged part holds the rest of its picture too, out of sight.
        assert max(lefts) < page.mediabox.width - 40 or "Thesamepicture,enlarged" in texts[-1]
    for path in notebooks:
        title = read_notebook(path).cells[0].source.splitlines()[0].lstrip("# ").replace(" ", "")
        assert any(text.startswith(title) for text in texts), title
    assert not re.search("seenobuttons|Double-clickhere", "".join(texts))


def test_authors_and_outputs_stay_text_and_code_can_be_hidden(notebook, tmp_path, capsys):
    out = tmp_path / "a.pdf"
    options = ("--author", HOSTILE, "--author", "Zoë", "--hide-code")
    run_export("--to", "pdf", "--out", out, *options, notebook)
    assert "1 of 2 code cells not run" in capsys.readouterr().err
    (page,) = pages(out)
    assert page.count(HOSTILE) == 2 and "Zoë" in page and 'mine = "typed"' in page
    assert "secret" not in page and "|" not in page and "x^2" not in page


AWKWARD = (
    *(
        "+ 2",
        "- 3",
        "= 7",
        "== a",
        "/ t: u",
        "3. Sudoku",
        "1) x",
        "--seed",
        "i--",
        "---",
        "-?",
        "-1",
    ),
    *(
        "...",
        "~",
        "#let",
        "#x;",
        "@ref",
        "<a>",
        "$x$",
        "$$",
        "*b*",
        "_i_",
        "`c`",
        "```",
        "\\",
        "\\n",
    ),
    *(
        "//",
        "/*",
        "*/",
        '"q"',
        "it's",
        "[",
        "]",
        "(1)",
        "{}",
        ".len()",
        ";",
        "&amp;",
        "|",
        "%",
        "ffi",
    ),
    *("http://a.b/c_d", "é", "ß", "α ≤ β", "−4", "→", "“q”", "…", "Жук", "\\u{41}", "<!--", "a\\"),
)


def awkward_texts(count):
    """Each awkward piece at the start of a line, and then seeded mixtures."""
    luck = random.Random(1)
    mixed = (luck.choice(["", " "]).join(luck.choices(AWKWARD, k=4)) for _ in range(count))
    return [*AWKWARD, *mixed]


def as_markdown(text):
    return re.sub(r"[^\w\s\x80-\U0010ffff]|_", lambda sign: f"&#{ord(sign[0])};", text)


ROUTES = {
    "code": lambda text: new_code_cell(text, execution_count=1),
    "printed": lambda text: shown({"text/plain": text}),
    "sentence": lambda text: shown({"text/html": f"<p>{html.escape(text)}</p>"}),
    "title": lambda text: shown({"text/html": f"<p><b>{html.escape(text)}</b></p>"}),
    "result": lambda t: shown({"text/html": f"<table><tr><td>{html.escape(t)}</td></tr></table>"}),
    "prose": lambda text: new_markdown_cell(as_markdown(text)),
    "heading": lambda text: new_markdown_cell(f"### {as_markdown(text)}"),
    "table": lambda text: new_markdown_cell(f"| h |\n|---|\n| {as_markdown(text)} |"),
}


def test_the_pdf_holds_whatever_was_typed(tmp_path):
    cases = [(route, text) for text in awkward_texts(25) for route in ROUTES]
    typed = [f"{text} n{number}n" for number, (_, text) in enumerate(cases)]
    cells = [ROUTES[route](text) for (route, _), text in zip(cases, typed, strict=True)]
    title = " ".join(AWKWARD[4:12])
    printed = exported(tmp_path, cells, f"--title={title}", "--author=- 3").replace(" ", "")
    assert [text for text in typed if text.replace(" ", "") not in printed] == []
    assert f"{title}·- 3".replace(" ", "") in printed and "•" not in printed
    assert PdfReader(tmp_path / "a.pdf").metadata.title == title


FORMULAS = (
    "\\begin{align}\na &= b \\\\\n- 2 &= c_1 * d_2 * e\n\\end{align}",
    "\\begin{equation}\\frac{1}{2}\\end{equation}",
    "$ \\alpha $ and \\\\(x^2\\\\) and \\\\[y_1\\\\]",
    "$$\n1\n- 2\n$$",
    "| a |\n|---|\n| $|x|$ |",
)


def test_formulas_and_tags_are_read_as_jupyterlab_reads_them(tmp_path):
    others = "b<sup>d/2</sup> x<sub>1</sub> List<Integer> `$a$` \\$5\n\n```\n$b $c\n```"
    cells = [new_markdown_cell(text) for text in (*FORMULAS, others)]
    page = exported(tmp_path, cells, to="html")
    assert page.count("<math") == 7 and "<li" not in page.partition("<main")[2]
    for kept in ("b<sup>d/2</sup>", "x<sub>1</sub>", "List&lt;Integer&gt;", "$a$", " $5", "$b $c"):
        assert kept in page
    printed = exported(tmp_path, cells)
    assert not re.search(r"\\|•|\^", printed) and printed.count("$") == 5
    sizes = {}

    def note_size(text, _, __, ___, size):
        sizes[text.strip()] = size

    PdfReader(tmp_path / "a.pdf").pages[0].extract_text(visitor_text=note_size)
    assert sizes["d/2"] < 9


def test_a_path_keeps_its_order_and_a_missing_font_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("TYPST_IGNORE_SYSTEM_FONTS", "true")
    exported(tmp_path, [shown({"text/html": "<p>at א → ב is ก or 𞤀</p>"})])
    content = PdfReader(tmp_path / "a.pdf").pages[0].extract_text(extraction_mode="layout")
    assert content.index("א") < content.index("→") < content.index("ב")
    assert "no font on this computer has ก 𞤀 (thai" in capsys.readouterr().err


def test_wide_formulas_stay_on_the_page(tmp_path):
    terms = " + ".join(f"0.0625 \\cdot {1000 + i}" for i in range(16))
    matrix = rf"\begin{{pmatrix}}{' & '.join(['1000'] * 24)}\end{{pmatrix}}"
    text = f"$${terms}$$ $${matrix}$$ ${matrix}$ $$\\left({terms}\\right)$$"
    assert exported(tmp_path, [new_markdown_cell(text)]).count("1015") == 2
    lefts = []

    def note_place(text, page_matrix, text_matrix, *_):
        if text.strip():
            lefts.append(text_matrix[4] * page_matrix[0] + page_matrix[4])

    PdfReader(tmp_path / "a.pdf").pages[0].extract_text(visitor_text=note_place)
    assert min(lefts) > 40 and max(lefts) < 572


@pytest.mark.parametrize("tag", ["p dir='rtl'", "div dir='auto'", "span dir='rtl'"])
def test_text_keeps_its_direction(tmp_path, tag):
    exported(tmp_path, [new_markdown_cell(f"<{tag}>א x ב</{tag.split()[0]}>")])
    content = PdfReader(tmp_path / "a.pdf").pages[0].extract_text(extraction_mode="layout")
    assert content.index("ב") < content.index("x") < content.index("א")


def test_a_script_that_cannot_be_joined_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("TYPST_IGNORE_SYSTEM_FONTS", "true")
    exported(tmp_path, [new_markdown_cell("हिन्दी")])
    assert "can join the letters of Devanagari" in capsys.readouterr().err


def test_a_wide_picture_follows_in_parts_and_dropped_steps_leave_a_note(tmp_path):
    svg = "<svg xmlns='http://www.w3.org/2000/svg' width='2000' height='100'>"
    svg += "<text x='1900' y='50' font-size='12'>leaf</text></svg>"
    steps = f"<details><table><tbody>{'<tr><td>step</td></tr>' * 41}</tbody></table></details>"
    stepper = shown({"text/html": f"<div class='plyground-stepper'>{steps}</div>"})
    printed = exported(tmp_path, [shown({"image/svg+xml": svg}), stepper])
    assert "part 2 of 2" in printed and "The table of 41 steps is too long" in printed


@pytest.mark.parametrize("to", ["pdf", "html"])
def test_what_needs_a_screen_is_left_out(tmp_path, capsys, to):
    blank = shown(
        {"text/html": "<p>No answer</p>", VERDICT: {"status": "blank"}}, tags=["practice"]
    )
    blank.outputs.append(new_output("error", ename="E", evalue="oops", traceback=["oops"]))
    cells = [
        new_markdown_cell("Press here.", metadata={"tags": ["screen"]}),
        new_markdown_cell("Predict. See [more](b.ipynb)."),
        new_markdown_cell(f"**Answer 1a:** Why?\n\n{PLACEHOLDER}"),
        shown({"text/html": "<p>Still <span class='ply-screen'>Click me</span></p>"}),
        blank,
    ]
    text = exported(tmp_path, cells, to=to)
    assert "Predict. See more." in text and "Not answered." in text and "Still" in text
    assert not re.search("Press here|ipynb|Double-click|Click me|No answer|oops", text)
    assert "Warning" not in capsys.readouterr().err


@pytest.mark.parametrize("to", ["html", "slides"])
def test_a_page_has_its_maths_and_needs_no_other_file(notebook, tmp_path, to):
    out = tmp_path / "a.html"
    run_export("--to", to, "--out", out, "--author", HOSTILE, notebook)
    page = out.read_text()
    assert "<math" in page and "secret" in page
    assert "<img" not in page and not re.search(r'(src|href)="(?!data:|#)', page)


def test_a_damaged_picture_is_left_out_with_a_warning(tmp_path, capsys):
    printed = exported(tmp_path, [new_markdown_cell("A ![](data:image/png;base64,AAAA)")])
    assert "A [damaged picture]" in printed and "is damaged" in capsys.readouterr().err


def test_a_failure_leaves_the_old_file_and_no_other(tmp_path, tmp_path_factory, monkeypatch):
    typst = script(tmp_path_factory.mktemp("bin") / "typst", "echo 'error: no way' >&2; exit 1")
    monkeypatch.setenv("PATH", str(typst.parent), prepend=os.pathsep)
    broken = write(tmp_path / "a.ipynb", "# A")
    out = tmp_path / "a.pdf"
    out.write_text("old")
    for target, cause in ((out, "could not make the document: no way"), (broken, "must end in")):
        with pytest.raises(Refusal, match=cause):
            run_export("--to", "pdf", "--out", target, broken)
    assert out.read_text() == "old"
    assert sorted(tmp_path.iterdir()) == [broken, out]


def test_a_missing_folder_is_named(notebook, tmp_path):
    with pytest.raises(Refusal, match=r"a\.html, because there is no folder .*nowhere\.$"):
        run_export("--to", "html", "--out", tmp_path / "nowhere/a.html", notebook)


def test_a_control_loses_its_script_and_says_that_it_is_still(tmp_path):
    control = '<p class="ply-screen">Run it.</p><script data-kernel="7">wake()</script>'
    page = exported(
        tmp_path, [shown({"text/html": f'<div class="ply-live">{control}</div>'})], to="html"
    )
    assert "This is a still picture." in page and "wake" not in page and "Run it." not in page


def test_a_missing_pandoc_and_a_full_disk_get_one_sentence(notebook, tmp_path, monkeypatch):
    def refusal():
        with pytest.raises(Refusal) as raised:
            run_export("--to", "html", "--out", tmp_path / "a.html", notebook)
        return str(raised.value)

    def full(*_):
        raise OSError(28, os.strerror(28))

    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.write_bytes", full)
        assert refusal().endswith("a.html, because the disk is full.")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert refusal().startswith("The program pandoc is missing")
    script(
        tmp_path / "bin/pandoc", "echo 'resource exhausted (No space left)\n  at GHC' >&2; exit 1"
    )
    assert refusal() == "Cannot make the document, because the disk is full."


def drawing(word):
    size = "xmlns='http://www.w3.org/2000/svg' width='200' height='30'"
    return f"<?xml version='1.0'?>\n<!-- a -->\n<svg {size}><text y='20'>{word}</text></svg>"


def with_embedded(page):
    """The text, and what its data URIs hold."""
    found = re.findall(r"base64,([\w+/=]+)", page)
    return page + "".join(base64.b64decode(data).decode("latin-1") for data in found)


@pytest.mark.parametrize("to", ["pdf", "html"])
def test_only_pictures_from_the_notebooks_folder_or_the_kit_are_embedded(
    tmp_path, capsys, monkeypatch, to
):
    folder, kit = tmp_path / "mine", tmp_path / "kit"
    monkeypatch.setattr(export.convert, "HOME", kit)
    files = {
        "private.txt": "PRIVATE",
        "private.svg": drawing("PRIVATE"),
        "mine/notes.txt": "PRIVATE",
        "mine/text.png": "PRIVATE",
        "mine/sub/é 1.svg": drawing("Beside"),
        "mine/output.svg": drawing("Output"),
        "kit/logo.svg": drawing("Shipped"),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (folder / "link.svg").symlink_to(tmp_path / "private.svg")
    (folder / "up").symlink_to(tmp_path)
    refused = [
        ('<img src="{}">', f"{tmp_path}/private.txt"),
        ("![t]({})", f"{tmp_path}/private.svg"),
        ("![t]({})", f"file://{tmp_path}/private.svg"),
        ("![t]({})", "data:/../../private.svg"),
        ("![t][r]\n\n[r]: {}", "../private.svg"),
        ("<IMG SRC={}>", "%2E%2E/private.svg"),
        *(("![]({})", name) for name in ("link.svg", "up/private.svg", "notes.txt", "text.png")),
        ("<div style=\"background: url('{}')\">x</div>", "../private.txt"),
        ('<style>@import "{}";</style>', "./notes.txt"),
        ('<div><object data="{}"></object></div>', "sub/../notes.txt"),
        ('<iframe src="{}"></iframe>', "up/private.txt"),
        ('<div><svg width="9" height="9"><image href="{}"/></svg></div>', "./link.svg"),
        ('<table><tr><td background="{}">x</td></tr></table>', "./up/private.svg"),
    ]
    cells = [new_markdown_cell(form.format(address)) for form, address in refused]
    cells.append(new_markdown_cell("![](<sub/é 1.svg>) ![](../kit/logo.svg)"))
    cells.append(shown({"text/html": '<img src="output.svg"><img src="./text.png">'}))
    text = with_embedded(exported(folder, cells, to=to))
    assert "PRIVATE" not in text and all(word in text for word in ("Beside", "Output", "Shipped"))
    warnings = capsys.readouterr().err
    for address in [*(address for _, address in refused), "./text.png"]:
        assert f"[missingpicture:{address}]" in "".join(text.split())
        assert f"Warning: Left out {address}," in warnings
