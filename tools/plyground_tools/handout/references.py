"""Refuses a call of Check.cases whose reference students could see, or could change."""

from nbformat import NotebookNode

from plyground_tools.grade.outline import Snippet, declared_by, reach, snippets_of, used_by
from plyground_tools.grade.references import handed_out, references_in
from plyground_tools.grade.variants import parameters_in, salt_of
from plyground_tools.home import Refusal
from plyground_tools.homework import answer_name, check_of, student_edition


def require_sound_references(name: str, key: NotebookNode) -> None:
    known, shown = snippets_in(key.cells), snippets_in(handed_out(key).cells)
    answers = declared_by(snippets_in([c for c in student_edition(key).cells if answer_name(c)]))
    varied = declared_by(snippets_in(parameters_in(key.cells))) & {"seed"}
    for cell in student_edition(key).cells:
        references = references_in(cell)
        start = f"Nothing was written. In {name}, " + (
            f"check {check.part}" if (check := check_of(cell)) else "a cell that is no check"
        )
        if not references and "against" in {n for s in snippets_in([cell]) for n in s.calls}:
            raise Refusal(
                f"{start} would show its reference to the students. Write"
                " Check.cases(…).against(…).test(…) as one statement, in a check."
            )
        for reference in references:
            own = {name for link in reference.links() for name in link.uses}
            inputs = {
                name for link in reference.chain if link.name == "cases" for name in link.uses
            }
            if used := reach(own | inputs, known) & answers:
                raise Refusal(
                    f"{start} uses {plain(used)} for its cases or their results, but that is the"
                    " student's own. Write a right version with another name, in a cell"
                    " tagged solution."
                )
            if seen := own & declared_by(s for s in shown if s.kind == "METHOD") - used_by(shown):
                raise Refusal(
                    f"{start} uses {plain(seen)}, which students would see."
                    " Put that into a cell tagged solution."
                )
            if salt_of(key.cells) and reach(own | inputs, known) & varied:
                raise Refusal(
                    f"{start} draws its cases from seed, which differs for each student."
                    " The whole class shares the results of the cases,"
                    " so draw them from random alone."
                )


def snippets_in(cells: list[NotebookNode]) -> list[Snippet]:
    return [s for cell in cells if cell.cell_type == "code" for s in snippets_of(cell.source)]


def plain(names: set[str]) -> str:
    return min(names).removesuffix("(")
