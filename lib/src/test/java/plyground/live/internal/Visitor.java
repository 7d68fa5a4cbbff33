package plyground.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.view.View;

/** Uses a control as a page does: it sends actions, and keeps the parts that come back. */
final class Visitor {
  final ControlRegistry registry;
  final List<String> results = new ArrayList<>();
  boolean isGone;

  private final BlockingQueue<Map<String, ?>> messages = new LinkedBlockingQueue<>();
  private final Map<Object, Object> parts = new HashMap<>();
  private final String id;
  private int sent;
  private int seen;

  Visitor(View control) {
    registry = new ControlRegistry("kernel", messages::add);
    registry.beginCell("cell", List.of());
    id = find("data-control=\"(.*?)\"", ((LiveView) control).connect(registry));
    registry.greet(id);
    until(() -> !parts.isEmpty());
  }

  static String find(String pattern, String html) {
    Matcher match = Pattern.compile(pattern, Pattern.DOTALL).matcher(html);
    assertThat(match.find()).as("%s in %s", pattern, html).isTrue();
    return match.group(1);
  }

  void send(String action, String text) {
    registry.act(id, "page", ++sent, action, text);
  }

  Visitor act(String action, String text) {
    send(action, text);
    return settle();
  }

  Visitor act(String action) {
    return act(action, "");
  }

  /** The action of the button with this text, or of the spot whose label starts so. */
  String actionOf(String label) {
    String name = Pattern.quote(label);
    String button =
        find(
            "(<button[^>]*(?:>" + name + "<|aria-label=\"" + name + "[^>]*>))",
            part("bar") + part("board"));
    return find("data-act=\"(.*?)\"", button);
  }

  Visitor click(String label) {
    return act(actionOf(label));
  }

  Visitor settle() {
    return until(() -> seen == sent && part("busy").isEmpty());
  }

  Visitor until(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      Map<String, ?> message = next();
      isGone |= message.containsKey("gone");
      if (message.get("parts") instanceof Map<?, ?> changed) {
        parts.putAll(changed);
        if (changed.containsKey("result")) {
          results.add(text("result"));
        }
      }
      if (message.get("seen") instanceof Map<?, ?> pages
          && pages.get("page") instanceof Integer n) {
        seen = n;
      }
    }
    return this;
  }

  private Map<String, ?> next() {
    try {
      Map<String, ?> message = messages.poll(60, TimeUnit.SECONDS);
      assertThat(message).as("an answer").isNotNull();
      return message;
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  String part(String name) {
    return (String) parts.get(name);
  }

  String text(String name) {
    return unescaped(part(name).replaceAll("<[^>]*>", ""));
  }

  /** The nth text to copy. */
  String copied(int n) {
    return unescaped(
        find("^(?:.*?<textarea[^>]*>){" + (n + 1) + "}(.*?)</textarea>", part("text")));
  }

  private static String unescaped(String html) {
    return html.replace("&quot;", "\"")
        .replace("&#39;", "'")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
  }
}
