"""The printed form of one question, one answer, one verdict or one result."""

import re
import textwrap

from nbformat import NotebookNode

from plyground_tools.export.pictures import image_address
from plyground_tools.export.pieces import (
    Piece,
    markdown,
    output_piece,
    piece,
    printable,
    with_attachments,
)
from plyground_tools.grade.outcomes import BLANK, RIGHT, UNKNOWN, Outcome
from plyground_tools.homework import ANSWER_HEADING, VERDICT, is_unanswered, short_question
from plyground_tools.kernel import errors_of
from plyground_tools.markers import lines_of, without_markers
from plyground_tools.run import SET_UP

HEADING = re.compile(r"^ {0,3}#{1,6} +(.*?)[ #]*$", re.MULTILINE)
NUMBERING = re.compile(r"^(Part |Problem |Question )?(\(\w{1,3}\)|\d+(\.\d+|[a-z])?)[.:]? +")
# In a question that has no short form, these sentences are about the notebook and not the problem.
ASIDE = re.compile(r"[^.?!\n]*\b(worked example|[Rr]un (the|this|its) cell)\b.*?(\.(?=\s)|$)", re.M)
LONGEST_QUESTION = 900
LETTER = re.compile(r"\A\*\*\(\w\)\*\* ")
TYPED_TEXT = re.compile(r'\s*String (\w+) *=\s*(?:"""[ \t]*\n([^"\\]*)"""|"([^"\\\n]*)");\s*')


def pictures_of(cell: NotebookNode) -> list[NotebookNode]:
    """The outputs that hold a picture, apart from what a check shows."""
    bundles = ((output, output.get("data", {})) for output in cell.get("outputs", []))
    return [
        output
        for output, bundle in bundles
        if VERDICT not in bundle
        and (image_address(bundle) or "<img" in bundle.get("text/html", ""))
    ]


def question_line(answer: NotebookNode) -> str:
    return ANSWER_HEADING.sub("", lines_of(answer.source.strip())[0]).removeprefix(":").strip()


def question_in(cell: NotebookNode) -> list[Piece]:
    if short := short_question(cell):
        return [as_question(short)]
    text = HEADING.split(with_attachments(cell.source, cell))[-1]
    paragraphs = [p for p in re.split(r"\n\s*\n", ASIDE.sub("", text)) if p.strip()]
    kept = paragraphs[:1]
    for paragraph in paragraphs[1:]:
        is_short = len(re.sub(r"\(data:[^)]*", "", "".join([*kept, paragraph]))) <= LONGEST_QUESTION
        if not is_short and "".join(kept).count("```") % 2 == 0:
            break
        kept.append(paragraph)
    return [as_question("\n\n".join(kept))] if kept else []


def as_question(text: str) -> Piece:
    return markdown(LETTER.sub("", text)) | {"role": "question"}


def as_typed(answer: str, blank: str) -> str:
    """An answer without the comments that told the student where to type."""
    told = {line.strip() for line in lines_of(blank) if line.lstrip().startswith("//")}
    lines = lines_of(without_markers(answer))
    kept = (
        line for line in lines if line.strip() not in told and not line.startswith("// Answer ")
    )
    return "\n".join(kept).strip("\n")


def code_answer(answer: str, blank: str) -> Piece:
    """An answer from paper is only some texts, so it is shown without the Java around them."""
    code = as_typed(answer, blank)
    if not code or TYPED_TEXT.sub("", code):
        return piece("code", code)
    texts, lines = TYPED_TEXT.findall(code), []
    for label, (_, block, line) in zip(labels_of([name for name, *_ in texts]), texts, strict=True):
        text = textwrap.dedent(block).strip("\n") or line.strip() or "(blank)"
        text = "\n" + textwrap.indent(text, "  ") if "\n" in text else f" {text}"
        lines.append(f"{label}:{text}")
    return piece("code", "\n".join(lines)) | {"language": "answer"}


def labels_of(variables: list[str]) -> list[str]:
    """myRandomMove becomes "Move", unless another of the variables ends in the same word."""
    names = (re.sub(r"^my(?=[A-Z])", "", variable) for variable in variables)
    phrases = [re.sub(r"(?<=.)(?=[A-Z])", " ", name).split() for name in names]
    if len({words[-1] for words in phrases}) == len(phrases):
        phrases = [words[-1:] if len(words[-1]) > 1 else words for words in phrases]
    labels = (" ".join(w if len(w) == 1 else w.lower() for w in words) for words in phrases)
    return [label[0].upper() + label[1:] for label in labels]


def verdict_of(outcome: Outcome) -> list[Piece]:
    """What a check shows is the student's answer, drawn. Its errors are never printed."""
    if outcome.status in (BLANK, UNKNOWN):
        return []
    if outcome.html:
        return [piece("html", printable(outcome.html)) | {"role": "verdict"}]
    words = "passes its check" if outcome.status == RIGHT else "does not pass its check"
    return [markdown(f"*This answer {words}.*")]


def result_of(cell: NotebookNode) -> list[Piece]:
    if cell.cell_type != "code":
        return [markdown(with_attachments(cell.source, cell))]
    if is_unanswered(cell) or SET_UP.search(cell.source):
        return []
    if errors_of(cell):
        return [
            markdown(
                "*A result is missing here, because the code that makes it does not work yet.*"
            )
        ]
    outputs = (output for output in cell.outputs if output.get("name") != "stderr")
    return [output_piece(output, on_paper=True) for output in outputs]
