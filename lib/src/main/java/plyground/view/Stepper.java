package plyground.view;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import plyground.core.internal.Require;
import plyground.core.internal.Text;
import plyground.view.internal.Animation;
import plyground.view.internal.Drawing;
import plyground.view.internal.Gallery;
import plyground.view.internal.stepper.StepperPage;

/**
 * Replays the recorded steps of a search, with the reason for each. Click it and use the arrow
 * keys; Escape gives the keys back to the notebook or the slides. It needs no running kernel.
 */
public final class Stepper implements View {
  private static final int STEPS_IN_TEXT = 20;

  private final Object result;
  private final Animation animation;

  private Stepper(Object result) {
    this.result = result;
    this.animation = Gallery.ALL.animation(result);
  }

  /** Steps through a derivation, a run, a beam search, a generation or a match. */
  public static Stepper of(Object result) {
    return result instanceof Stepper stepper ? stepper : new Stepper(result);
  }

  /** The number of steps after the start, which is step 0. */
  public int length() {
    return animation.length() - 1;
  }

  /** One step as a picture over its reason, numbered as the stepper numbers it. */
  public Picture step(int number) {
    Animation.Frame frame =
        animation.frames().apply(Require.between("The step", number, 0, length()));
    return new Drawing(frame.scene().captioned(frame.reason()), frame.reason());
  }

  @Override
  public String html() {
    return StepperPage.html(animation, Picture.of(result));
  }

  /** The first steps, one on each line. */
  @Override
  public String toString() {
    int listed = Math.min(animation.length(), STEPS_IN_TEXT);
    String steps =
        IntStream.range(0, listed)
            .mapToObj(i -> Text.format("%2d. %s", i, animation.frames().apply(i).reason()))
            .collect(Collectors.joining("\n"));
    int rest = animation.length() - listed;
    return rest == 0 ? steps : steps + "\n… and " + Text.count(rest, "more step") + ".";
  }
}
