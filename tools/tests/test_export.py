import re

import nbformat
import pytest
from pypdf import PdfReader
from support import plyground, write

from plyground_tools.files import kit_notebooks, read_notebook

HOSTILE = '<img src=x onerror=alert(1)> #panic("x") $x$ </script>'


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.fixture
def notebook(tmp_path):
    path = write(
        tmp_path / "a.ipynb", "# Title\n\nSee $x^2$.\n\n| a |\n|---|\n| last |", "secret()"
    )
    saved = nbformat.read(path, 4)
    saved.cells[1].outputs = [nbformat.v4.new_output("stream", name="stdout", text=HOSTILE)]
    nbformat.write(saved, path)
    return path


def test_each_problem_starts_a_page_and_nothing_passes_the_margin(tmp_path):
    out = tmp_path / "all.pdf"
    result = plyground("export", "--to", "pdf", "--out", out, *kit_notebooks())
    assert result.stderr == f"plyground: Wrote {out}.\n"
    texts, lefts = [], []

    def note_place(text, page_matrix, text_matrix, *_):
        if text.strip():
            lefts.append(text_matrix[4] * page_matrix[0] + page_matrix[4])

    for page in PdfReader(out).pages:
        texts.append("".join(page.extract_text(visitor_text=note_place).split()))
    assert max(lefts) < page.mediabox.width - 40
    for path in kit_notebooks():
        title = read_notebook(path).cells[0].source.splitlines()[0].lstrip("# ").replace(" ", "")
        assert any(text.startswith(title) for text in texts), title


def test_authors_and_outputs_stay_text_and_code_can_be_hidden(notebook, tmp_path):
    out = tmp_path / "a.pdf"
    options = ("--author", HOSTILE, "--author", "Zoë", "--hide-code")
    result = plyground("export", "--to", "pdf", "--out", out, *options, notebook)
    assert "1 of 1 code cells not run" in result.stderr
    (page,) = pages(out)
    assert page.count(HOSTILE) == 2 and "Zoë" in page
    assert "secret" not in page and "|" not in page and "x^2" not in page


@pytest.mark.parametrize("to", ["html", "slides"])
def test_a_page_has_its_maths_and_needs_no_other_file(notebook, tmp_path, to):
    out = tmp_path / "a.html"
    plyground("export", "--to", to, "--out", out, "--author", HOSTILE, notebook)
    html = out.read_text()
    assert "<math" in html and "secret" in html
    assert "<img" not in html and not re.search(r'(src|href)="(?!data:|#)', html)


def test_a_failure_leaves_the_old_file_and_no_other(tmp_path):
    broken = write(tmp_path / "a.ipynb", "# A\n\n![](data:image/png;base64,AAAA)")
    out = tmp_path / "a.pdf"
    out.write_text("old")
    assert plyground("export", "--to", "pdf", "--out", out, broken).returncode == 2
    assert plyground("export", "--to", "pdf", "--out", broken, broken).returncode == 2
    assert out.read_text() == "old"
    assert sorted(tmp_path.iterdir()) == [broken, out]
