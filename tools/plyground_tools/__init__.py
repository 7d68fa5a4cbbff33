"""The commands that work on notebook files, and the launcher that starts them."""

import sys

# nbformat's validator imports this grammar if it can. That takes a second, for nothing.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
