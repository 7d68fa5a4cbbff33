package plyground.jupyter;

import io.github.spencerpark.jupyter.kernel.BaseKernel;
import io.github.spencerpark.jupyter.kernel.display.RenderContext;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import java.util.Map;
import java.util.Optional;
import plyground.adversarial.AlphaBeta;
import plyground.core.internal.Listener;
import plyground.core.internal.Threads;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Tree;
import plyground.live.internal.LiveView;
import plyground.view.View;
import plyground.view.internal.CellValue;

/** Connects the library to a Jupyter kernel. {@code setup.jsh} calls it. */
public final class Notebook {
  private Notebook() {}

  /**
   * From now on results draw themselves, controls answer, and long jobs show their progress. The
   * notebook gets the imports, one on each line. That is much faster than to run each as a
   * statement.
   */
  public static void connect(BaseKernel kernel, String imports) throws Exception {
    Threads.start("plyground-warm-up", Notebook::warmUp);
    install(kernel);
    Imports.add(kernel, imports);
  }

  private static void install(BaseKernel kernel) {
    KernelListener listener = new KernelListener(kernel);
    if (!listener.equals(Listener.CURRENT.getAndSet(listener))) {
      Optional<Bridge> bridge = Bridge.open(kernel);
      warnUnless(kernel, bridge.map(open -> open.install(kernel)).orElse(true), "hear a click");
      CellRunner runner =
          new CellRunner(kernel, metadata -> bridge.ifPresent(open -> open.beginCell(metadata)));
      warnUnless(kernel, runner.install(), "stop a cell");
      kernel
          .getRenderer()
          .createRegistration(Object.class)
          .preferring(MIMEType.TEXT_HTML)
          .supporting(MIMEType.TEXT_PLAIN)
          .register((result, context) -> runner.draw(() -> render(result, context)));
      warnUnless(kernel, ErrorText.install(kernel), "shorten its errors");
      warnUnless(kernel, BareImports.install(kernel), "keep its variables after an import");
    }
  }

  private static void warnUnless(BaseKernel kernel, boolean isInstalled, String task) {
    if (!isInstalled) {
      String warning = "Plyground cannot make this kernel " + task + ".";
      kernel.getIO().err.println(warning + " Use the IJava that environment.yml names.");
    }
  }

  /** Loads the classes that draw, on another core, while the kernel compiles the next cell. */
  private static void warmUp() {
    View.of(AlphaBeta.solve(Tree.parse("max(min(3, 12), min(2, 4))"))).html();
  }

  private static void render(Object result, RenderContext context) {
    CellValue.of(result)
        .ifPresentOrElse(
            view -> show(view, context),
            () -> context.getOutputContainer().putText(String.valueOf(result)));
  }

  private static void show(View view, RenderContext context) {
    String html = view.html();
    // RISE would put a picture and its caption side by side, unless one element holds both.
    context.renderIfRequested(
        MIMEType.TEXT_HTML, () -> "<div style=\"width:100%\">" + html + "</div>");
    if (LiveView.isIn(html)) {
      context.getOutputContainer().putData(LiveView.MIME_TYPE, Map.of("version", 1));
    }
    context.getOutputContainer().putText(view.toString());
    if (view instanceof Verdict verdict) {
      context.getOutputContainer().putData(Verdict.MIME_TYPE, verdict.data());
    }
  }
}
