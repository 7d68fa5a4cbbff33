// A kernel's address, by the rule of JupyterLab's ServerConnection.makeSettings. The token goes
// with it if the page's settings say so, or else if another host serves the sockets.
function channelsOf(kernelId, { baseUrl, wsUrl, token, appendToken }) {
  const base = new URL(baseUrl || "/", location.href);
  const url = new URL(wsUrl || base, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.pathname = `${url.pathname.replace(/\/$/, "")}/api/kernels/${encodeURIComponent(kernelId)}/channels`;
  const told = String(appendToken ?? "").toLowerCase();
  const needsToken = told ? told === "true" : url.hostname !== base.hostname;
  if (needsToken && token) url.searchParams.set("token", token);
  return url;
}

// One socket from this page to a kernel, shared by all its controls.
// biome-ignore lint/correctness/noUnusedVariables: live.js is joined to this file
function kernelLink(kernelId) {
  const COMM = "plyground.live";
  const ENDED = ["starting", "restarting", "autorestarting", "dead"];
  const RETRY_MS = [500, 2000, 5000, 15000, 30000];

  const config = document.getElementById("jupyter-config-data");
  if (!config) return null; // an export, or an editor that is not Jupyter
  const url = channelsOf(kernelId, JSON.parse(config.textContent));

  const key = Symbol.for(`plyground.live ${kernelId}`);
  if (window[key]) return window[key];

  const fresh = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  const views = new Set();
  let socket = null;
  let retries = RETRY_MS.length;

  function post(type, content) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    const header = {
      msg_id: fresh(),
      msg_type: type,
      session: COMM,
      username: "",
      date: new Date().toISOString(),
      version: "5.3",
    };
    socket.send(
      JSON.stringify({
        channel: "shell",
        header,
        parent_header: {},
        metadata: {},
        content: { comm_id: COMM, ...content },
      }),
    );
  }

  function greet(view) {
    post("comm_open", { target_name: COMM, data: {} });
    post("comm_msg", { data: { control: view.control } });
  }

  function sleepAll() {
    for (const view of views) view.sleep();
  }

  function hear({ header, parent_header: cause, content }) {
    if (header.msg_type === "comm_msg" && content.comm_id === COMM) {
      retries = 0;
      for (const view of views) {
        if (view.control !== content.data.control) continue;
        if (content.data.gone) {
          view.sleep();
          views.delete(view);
        } else {
          view.update(content.data);
        }
      }
    } else if (
      (header.msg_type === "comm_close" && content.comm_id === COMM) ||
      cause?.msg_type === "shutdown_request" ||
      ENDED.includes(content.execution_state)
    ) {
      sleepAll();
    }
  }

  // A connection that has worked is tried again, as after a laptop's sleep.
  function open() {
    if (socket) return;
    url.searchParams.set("session_id", fresh());
    socket = new WebSocket(url);
    socket.onopen = () => views.forEach(greet);
    socket.onmessage = ({ data }) => {
      if (typeof data === "string") hear(JSON.parse(data));
    };
    socket.onclose = () => {
      socket = null;
      sleepAll();
      if (retries < RETRY_MS.length) setTimeout(open, RETRY_MS[retries++]);
    };
  }

  window[key] = {
    fresh,
    send: (data) => post("comm_msg", { data }),
    join(view) {
      views.add(view);
      open();
      greet(view);
    },
  };
  return window[key];
}
