package plyground.jupyter;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import io.github.spencerpark.jupyter.channels.JupyterConnection;
import io.github.spencerpark.jupyter.channels.ShellHandler;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.comm.Comm;
import io.github.spencerpark.jupyter.kernel.comm.CommManager;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.MessageType;
import io.github.spencerpark.jupyter.messages.comm.CommCloseCommand;
import io.github.spencerpark.jupyter.messages.comm.CommMsgCommand;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import plyground.core.internal.Threads;
import plyground.live.internal.ControlRegistry;

/**
 * Carries messages between the live controls and the pages. All of them share one comm, whose name
 * is fixed, so a page that was closed leaves nothing behind.
 */
final class Bridge {
  private static final String COMM = "plyground.live";

  /** A Jupyter server names the connection file after the kernel. Other programs do not. */
  private static final Pattern CONNECTION_FILE =
      Pattern.compile("(?<=kernel-)\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}(?=\\.json)");

  private final ControlRegistry registry;

  private Bridge(CommManager comms, String kernelId) {
    // An interrupt would break the kernel's socket, so only this thread, which gets none, sends.
    Executor sender =
        Executors.newSingleThreadExecutor(work -> Threads.create("plyground-live-sender", work));
    Gson json = new Gson();
    registry =
        new ControlRegistry(
            kernelId,
            message ->
                sender.execute(
                    () -> comms.messageComm(COMM, json.toJsonTree(message).getAsJsonObject())));
  }

  /** A bridge, if a page can reach this kernel. */
  static Optional<Bridge> open(BaseKernel kernel) {
    return CONNECTION_FILE
        .matcher(System.getProperty("sun.java.command", ""))
        .results()
        .findFirst()
        .map(kernelId -> new Bridge(kernel.getCommManager(), kernelId.group()));
  }

  /** Takes what JupyterLab says about the cell that is about to run. */
  void beginCell(Map<String, Object> metadata) {
    registry.beginCell(
        metadata.get("cellId") instanceof String cell ? cell : null,
        metadata.get("deletedCells") instanceof List<?> deleted ? deleted : List.of());
  }

  /**
   * Brings controls to life, and says whether it could. A click goes past the kernel's own handler,
   * whose "busy" and "idle" would make JupyterLab restyle its page.
   */
  boolean install(BaseKernel kernel) {
    try {
      JupyterConnection connection = new Shell(kernel).connection();
      ShellHandler<CommMsgCommand> usual = connection.getHandler(MessageType.COMM_MSG_COMMAND);
      connection.setHandler(
          MessageType.COMM_MSG_COMMAND,
          (replies, message) -> {
            if (message.getContent().getCommID().equals(COMM)) {
              hear(message);
            } else {
              usual.handle(replies, message);
            }
          });
      kernel
          .getCommManager()
          .registerTarget(COMM, (manager, id, target, request) -> new Channel(manager));
      registry.makeCurrent();
      return true;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }

  /** It runs on the thread that runs the cells, so it only passes messages on. */
  private void hear(Message<CommMsgCommand> message) {
    JsonObject data = message.getContent().getData();
    String control = data.get("control").getAsString();
    if (data.has("action")) {
      registry.act(
          control,
          data.get("page").getAsString(),
          data.get("number").getAsInt(),
          data.get("action").getAsString(),
          data.get("text").getAsString());
    } else {
      registry.greet(control);
    }
  }

  /** The kernel sends only on a comm that it knows. */
  private static final class Channel extends Comm {
    Channel(CommManager manager) {
      super(manager, COMM, COMM);
    }

    @Override
    protected void onMessage(Message<CommMsgCommand> message) {}

    @Override
    protected void onClose(Message<CommCloseCommand> message, boolean isSending) {}
  }
}
