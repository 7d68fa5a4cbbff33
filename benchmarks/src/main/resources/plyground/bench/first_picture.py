"""Prints the seconds from starting a kernel in a kit to its first picture."""

import sys
from pathlib import Path
from time import monotonic

from nbformat.v4 import new_code_cell
from plyground_tools.kernel import Kernel

setup = new_code_cell("%load setup.jsh")
picture = new_code_cell('AlphaBeta.solve(Tree.parse("max(min(3, 12, 8), min(2, 4, 6))"))')

start = monotonic()
with Kernel(Path(sys.argv[1], "notebooks")) as kernel:
    kernel.run(setup, 60)
    kernel.run(picture, 60)
    drawn = monotonic()

if "<img" not in str(picture.outputs):
    sys.exit(f"A cell drew nothing: {setup.outputs} {picture.outputs}")
print(drawn - start)
