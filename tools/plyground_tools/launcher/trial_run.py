"""For the doctor: loads the library on a real kernel and draws. Prints what failed, as JSON."""

import json

from nbformat.v4 import new_code_cell

from plyground_tools.home import NOTEBOOKS, Refusal
from plyground_tools.kernel import BRIEF, Kernel, KernelLost, errors_of

CELLS = {"kernel": "%load setup.jsh", "fonts": 'Picture.of(Tree.parse("max(1, 2)")).png().length'}
SECONDS = 90


def faults() -> dict[str, str]:
    found = {}
    try:
        with Kernel(NOTEBOOKS, BRIEF) as kernel:
            for part, source in CELLS.items():
                cell = new_code_cell(source)
                kernel.run(cell, SECONDS)
                warnings = [out.text for out in cell.outputs if out.get("name") == "stderr"]
                found[part] = "".join(errors_of(cell) + warnings).partition("\n")[0][:300]
    except (Refusal, KernelLost) as error:
        found["kernel"] = str(error).partition(". ")[0]
    return found


print(json.dumps(faults()))
