"""How `./plyground lab` starts JupyterLab. An option on the command line overrides each setting."""

import os
import sys
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from traitlets.config import get_config

BROWSERS = ("firefox", "chromium", "brave", "opera", "vivaldi")


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends each message at once. TCP would hold a control's answer back for 40 ms."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def has_snap_browser() -> bool:
    snaps = [Path(folder) for folder in os.get_exec_path() if folder.endswith("/snap/bin")]
    return any((folder / name).exists() for folder in snaps for name in BROWSERS)


home = Path(os.environ["PLYGROUND_HOME"])
first = min((home / "notebooks").glob("*.ipynb"), default=home / "notebooks")

c = get_config()
c.ServerApp.ip = "127.0.0.1"
c.ServerApp.root_dir = str(home)
# Jupyter opens its page through a file, which keeps the token from other users' lists of processes.
# Under WSL the browser cannot read that file, but Windows shows a command line only to its owner.
c.ServerApp.use_redirect_file = "WSL_DISTRO_NAME" not in os.environ
if c.ServerApp.use_redirect_file and has_snap_browser():
    c.ServerApp.open_browser = c.LabApp.open_browser = False
    print(
        "plyground: A snap browser cannot be opened from here. Click the last link below.",
        file=sys.stderr,
    )
c.ServerApp.allow_root = True  # as in a container
c.ServerApp.jpserver_extensions = {"jupyter_lsp": False}  # slow to start, and has no Java server
c.ServerApp.kernel_websocket_connection_class = PromptConnection
c.MappingKernelManager.default_kernel_name = "java"
c.LabApp.default_url = "/lab/tree/" + quote(first.relative_to(home).as_posix())
c.LabServerApp.extra_labextensions_path = [str(home / "tools/lab/extensions")]  # sizes the slides

# A lecture hall may be offline.
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
