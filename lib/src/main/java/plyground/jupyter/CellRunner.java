package plyground.jupyter;

import io.github.spencerpark.jupyter.channels.JupyterConnection;
import io.github.spencerpark.jupyter.channels.ShellHandler;
import io.github.spencerpark.jupyter.channels.ShellReplyEnvironment;
import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.MessageType;
import io.github.spencerpark.jupyter.messages.publish.PublishError;
import io.github.spencerpark.jupyter.messages.publish.PublishStream;
import io.github.spencerpark.jupyter.messages.reply.ErrorReply;
import io.github.spencerpark.jupyter.messages.request.ExecuteRequest;
import io.github.spencerpark.jupyter.messages.request.InterruptRequest;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Failures;
import plyground.core.internal.Interrupts;
import plyground.core.internal.Threads;

/**
 * Stands between the notebook and the kernel's way of running a cell. One press of Stop then ends
 * the cell and all that wait behind it, and no error can end the kernel.
 */
final class CellRunner {
  private static final String STOPPED = "Stopped: you interrupted the kernel.";
  private static final String SKIPPED = " The cells that were waiting did not run.";

  /** The name of the error that a blank answer ends in. The Python tools know it by this name. */
  private static final String NOT_ANSWERED = "NotAnswered";

  private static final long REPEAT_MILLIS = 100;

  private final BaseKernel kernel;
  private final Consumer<Map<String, Object>> beforeCell;
  private @Nullable Thread shellThread;
  private @Nullable FutureTask<?> drawing;
  private boolean isRunning;
  private boolean isStopping;
  private boolean hasSaidSo;

  /** {@code beforeCell} gets the metadata that the notebook sends with each cell. */
  CellRunner(BaseKernel kernel, Consumer<Map<String, Object>> beforeCell) {
    this.kernel = kernel;
    this.beforeCell = beforeCell;
  }

  /** Says whether it could. If not, the kernel keeps its own ways. */
  boolean install() {
    try {
      Shell shell = new Shell(kernel);
      JupyterConnection connection = shell.connection();
      shell.watch(this::resume);
      LostValues lost = new LostValues(Fields.shellOf(kernel));
      ShellHandler<ExecuteRequest> execute = connection.getHandler(MessageType.EXECUTE_REQUEST);
      connection.setHandler(
          MessageType.EXECUTE_REQUEST,
          (cell, request) -> {
            run(shell, execute, cell, request);
            lost.takeNote()
                .ifPresent(
                    note -> cell.publish(new PublishStream(PublishStream.StreamType.OUT, note)));
          });
      ShellHandler<InterruptRequest> interrupt =
          connection.getHandler(MessageType.INTERRUPT_REQUEST);
      connection.setHandler(
          MessageType.INTERRUPT_REQUEST,
          (replies, request) -> {
            stop();
            interrupt.handle(replies, request);
          });
      return true;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }

  private void run(
      Shell shell,
      ShellHandler<ExecuteRequest> execute,
      ShellReplyEnvironment cell,
      Message<ExecuteRequest> request) {
    if (!begin(request.getContent().shouldStopOnError())) {
      skip(cell, request);
    } else {
      try {
        beforeCell.accept(Objects.requireNonNullElse(request.getMetadata(), Map.of()));
        execute.handle(new CellReplies(cell, error -> reworded(error, shell)), request);
      } catch (Error error) {
        String name = error.getClass().getName();
        String text = Failures.explain(error);
        cell.publish(new PublishError(name, text, text.lines().toList()));
        cell.defer()
            .replyError(MessageType.EXECUTE_REPLY.error(), new ErrorReply(name, text, List.of()));
      }
    }
    end(shell.hasWaiting());
  }

  /** Says whether the cell is to run. A program may ask that its cells are never skipped. */
  private synchronized boolean begin(boolean maySkip) {
    shellThread = Thread.currentThread();
    if (!maySkip) {
      resume();
    }
    isRunning = !isStopping;
    return isRunning;
  }

  /** The reply has not left yet, so whatever waits now was sent before the cell was seen to end. */
  private synchronized void end(boolean hasWaiting) {
    isRunning = false;
    if (!hasWaiting) {
      resume();
    }
  }

  private synchronized void resume() {
    isStopping = false;
    hasSaidSo = false;
  }

  private synchronized void stop() {
    isStopping = true;
    keepInterrupting();
  }

  /** The kernel loses an interrupt that comes while it compiles a statement. */
  private synchronized void keepInterrupting() {
    if (isRunning && isStopping) {
      kernel.interrupt();
      if (drawing != null) {
        drawing.cancel(true);
      }
      CompletableFuture.delayedExecutor(REPEAT_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
          .execute(this::keepInterrupting);
    }
  }

  private synchronized PublishError reworded(PublishError error, Shell shell) {
    if (isStopping) {
      return stopped(shell.hasWaiting());
    }
    List<String> lines = error.getStacktrace();
    boolean isBlank = ErrorText.isNotAnswered(error.getErrorMessage() + lines);
    return isBlank ? new PublishError(NOT_ANSWERED, error.getErrorMessage(), lines) : error;
  }

  private synchronized PublishError stopped(boolean skipsCells) {
    hasSaidSo = true;
    String text = skipsCells ? STOPPED + SKIPPED : STOPPED;
    return new PublishError("Interrupted", text, List.of(text));
  }

  @SuppressWarnings("unchecked") // the kernel has no class for this reply
  private synchronized void skip(ShellReplyEnvironment cell, Message<ExecuteRequest> request) {
    cell.setBusyDeferIdle();
    if (!hasSaidSo) {
      cell.publish(stopped(true));
    }
    var type = (MessageType<Object>) (MessageType<?>) MessageType.EXECUTE_REPLY;
    cell.defer().reply(new Message<>(request, type, Map.of("status", "aborted")));
  }

  /**
   * Draws a cell's value. The kernel would do that on its own thread, which Stop cannot reach, so
   * there it is handed to another.
   */
  void draw(Runnable value) {
    FutureTask<?> task = new FutureTask<>(value, true);
    if (adopt(task)) {
      Threads.startDeep("plyground-drawing", task);
    } else {
      task.run();
    }
    try {
      task.get();
    } catch (InterruptedException e) {
      throw Interrupts.stopped();
    } catch (ExecutionException e) {
      throw new CannotShow(Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  private synchronized boolean adopt(FutureTask<?> task) {
    boolean isShellThread = Thread.currentThread().equals(shellThread);
    if (isShellThread) {
      drawing = task;
    }
    return isShellThread;
  }

  /** Fails a cell whose value threw while it was drawn. It prints as its message alone. */
  private static final class CannotShow extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CannotShow(Throwable cause) {
      super(
          "The cell ran, but its value cannot be shown.\n" + Failures.explain(cause),
          null,
          false,
          false);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // the kernel prints this
    public String toString() {
      return String.valueOf(getMessage());
    }
  }
}
