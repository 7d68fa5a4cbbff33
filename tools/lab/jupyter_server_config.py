"""How `./plyground lab` starts JupyterLab. An option on the command line overrides each setting."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from traitlets.config import get_config


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Sends each message at once. TCP would hold a control's answer back for 40 ms."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


home = Path(os.environ["PLYGROUND_HOME"])
first = min((home / "notebooks").glob("*.ipynb"), default=home / "notebooks")

c = get_config()
c.ServerApp.ip = "127.0.0.1"
c.ServerApp.root_dir = str(home)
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
