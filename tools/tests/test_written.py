from bs4 import BeautifulSoup

from plyground_tools.grade.pages import TEMPLATES
from plyground_tools.grade.written import typeset


def page(text):
    prose = TEMPLATES.get_template("answers.html.jinja").module.prose
    return BeautifulSoup(prose(text, typeset([text, "*other*"])), "html.parser")


def test_markdown_and_formulas_are_typeset():
    shown = page(r"It is **exact**: ($ e^{-1/2} $), é, `$x$` and $\nosuch$.")
    assert shown.strong.text == "exact" and shown.math.msup and shown.code.text == "$x$"
    assert "é" in shown.text and r"\nosuch" in shown.text


def test_html_stays_text_and_nothing_is_linked_or_loaded():
    shown = page("*a* <b>b</b> [c](d) ![e](f) $\\text{<i>}$\n\n<script>alert(1)</script>")
    assert not shown.select("b, a, img, i, script")
    assert "<b>b</b> c (d) [picture: f]" in shown.text and "<script>alert(1)</script>" in shown.text


def test_without_pandoc_an_answer_is_shown_as_typed(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert page("**a** <b>").pre.text == "**a** <b>"


def test_a_heading_and_a_list_are_typeset_and_a_pasted_picture_leaves_no_text():
    assert page("## Mine").strong.text == "Mine" and page("So:\n- one\n- two").li.text == "one"
    assert page("See ![image.png](attachment:image.png)").text.strip() == "See"


def test_a_file_is_named_and_not_read(tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("dummy")
    shown = page(f'![]({private}) and <img src="{private}">')
    assert shown.text.strip() == f'[picture: {private}] and <img src="{private}">'


def test_a_text_that_imitates_a_formulas_number_spoils_no_other():
    assert page("*a* &#xFDD0;7&#xFDD1;").em.text == "a"
