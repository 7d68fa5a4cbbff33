package plyground.live.internal;

import static java.util.stream.Collectors.joining;
import static plyground.live.internal.ControlHtml.attribute;
import static plyground.view.internal.Html.escape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import plyground.core.internal.Require;
import plyground.view.View;

/** Sliders and lists over the result of a lambda. */
public final class SliderPanel implements Control {
  private final List<Setting<?>> knobs;
  private final LambdaResult<List<Integer>> result;
  private List<Integer> places;

  /** The lambda gets the place of each knob. */
  public SliderPanel(List<Setting<?>> knobs, Function<List<Integer>, ?> lambda) {
    this.knobs = knobs;
    this.result = new LambdaResult<>(lambda);
    places = knobs.stream().map(Setting::start).toList();
  }

  @Override
  public void act(Action action) {
    int last = knobs.get(action.number()).count() - 1;
    List<Integer> moved = new ArrayList<>(places);
    moved.set(
        action.number(), Require.between("The place", Integer.parseInt(action.text()), 0, last));
    places = List.copyOf(moved);
  }

  @Override
  public Optional<Task> task() {
    return result.taskFor(places, "Working");
  }

  @Override
  public Screen screen() {
    String bar = IntStream.range(0, knobs.size()).mapToObj(this::knob).collect(joining());
    return new Screen(bar, "", result.page().html(), "", "", "");
  }

  private String knob(int number) {
    Setting<?> knob = knobs.get(number);
    String common =
        attribute("data-act", "set " + number)
            + attribute("data-value", places.get(number))
            + attribute("aria-label", knob.name());
    String input =
        knob.isList()
            ? IntStream.range(0, knob.count())
                .mapToObj(
                    i ->
                        "<option value=\""
                            + i
                            + "\">"
                            + escape(knob.labels().apply(i))
                            + "</option>")
                .collect(joining("", "<select" + common + ">", "</select>"))
            : ("<input type=\"range\" min=\"0\"" + attribute("max", knob.count() - 1) + common)
                + (attribute("aria-valuetext", setting(number)) + ">")
                + ("<b>" + escape(setting(number)) + "</b>");
    return "<label class=\"knob\"><span>" + escape(knob.name()) + "</span>" + input + "</label>";
  }

  private String setting(int number) {
    return knobs.get(number).labels().apply(places.get(number));
  }

  @Override
  public View still() {
    String settings =
        IntStream.range(0, knobs.size())
            .mapToObj(i -> knobs.get(i).name() + " = " + setting(i))
            .collect(joining(", "));
    return View.titled(settings, result.page());
  }
}
