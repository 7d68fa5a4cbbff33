"""How `./plyground lab` starts JupyterLab. An option on the command line overrides each setting."""

import os
from pathlib import Path
from urllib.parse import quote

from traitlets.config import get_config

home = Path(os.environ["PLYGROUND_HOME"])
first = min((home / "notebooks").glob("*.ipynb"), default=home / "notebooks")

c = get_config()
c.ServerApp.ip = "127.0.0.1"
c.ServerApp.root_dir = str(home)
c.ServerApp.allow_root = True  # as in a container
c.ServerApp.jpserver_extensions = {"jupyter_lsp": False}  # slow to start, and has no Java server
c.MappingKernelManager.default_kernel_name = "java"
c.LabApp.default_url = "/lab/tree/" + quote(first.relative_to(home).as_posix())
c.LabServerApp.extra_labextensions_path = [str(home / "tools/lab/extensions")]  # sizes the slides

# A lecture hall may be offline.
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
