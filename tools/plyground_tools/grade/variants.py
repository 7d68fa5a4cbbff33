"""Each student's own numbers: their ID chooses the parameters of a handout with variants."""

import hashlib
import re

from nbformat import NotebookNode

from plyground_tools.grade.seeds import set_seed
from plyground_tools.homework import has_tag, own_text

ID = r"[\w.@+-]{1,60}"
ASKING = (
    'throw new BadInputException("These numbers depend on your student ID. Close this notebook,"\n'
    '    + " run ./plyground variant in a terminal, and open it again.");\n'
)
ID_LINE = re.compile(rf"^// Student ID:[ \t]*({ID})?[ \t\r]*$\n?(?:{re.escape(ASKING)})?", re.M)


def salt_of(cells: list[NotebookNode]) -> str | None:
    """What makes this handout's variants differ from another's. Without variants, there is none."""
    return next(filter(None, (own_text(cell, "variants") for cell in cells)), None)


def id_in(cells: list[NotebookNode]) -> str:
    lines = (ID_LINE.search(cell.source) for cell in cells if cell.cell_type == "code")
    return next((found[1] for found in lines if found and found[1]), "")


def parameters_in(cells: list[NotebookNode]) -> list[NotebookNode]:
    return [cell for cell in cells if has_tag(cell, "parameters") and cell.cell_type == "code"]


def set_variant(name: str, cells: list[NotebookNode], salt: str, student: str) -> bool:
    """Writes the student's ID and numbers into a problem's cells, if that problem varies."""
    digest = hashlib.sha256(f"{salt} {student.casefold()}".encode()).digest()
    seed = int.from_bytes(digest[:4]) >> 1  # it fits an int
    if not set_seed(seed, name, cells):
        return False
    first = parameters_in(cells)[0]
    first.source = f"// Student ID: {student}".strip() + "\n" + ID_LINE.sub("", first.source)
    first.metadata.setdefault("plyground", {})["variants"] = salt
    return True


def ask_for_id(edition: NotebookNode) -> None:
    """Until a student has given their ID, the notebook stops before it shows any numbers."""
    first = parameters_in(edition.cells)[0]
    first.source = f"// Student ID:\n{ASKING}{ID_LINE.sub('', first.source)}"
