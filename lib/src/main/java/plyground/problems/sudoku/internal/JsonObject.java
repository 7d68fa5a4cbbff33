package plyground.problems.sudoku.internal;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import plyground.core.internal.Interrupts;

/** Takes JSON objects and Python's dictionaries apart, so that no key is read as a row of cells. */
final class JsonObject {
  /** A shorter text or number is a setting, such as an ID. */
  private static final int SHORTEST_PUZZLE = 16;

  /** Objects, or a list of them, with at most a few words around, such as "puzzles =". */
  private static final Pattern OBJECTS =
      Pattern.compile("(?s)[^\\d\\[{]{0,40}+((?:\\[\\s*+)?\\{\\s*+[\"'].*[\\]}])\\D{0,40}");

  private static final TypeAdapter<JsonElement> ANY_VALUE =
      new Gson().getAdapter(JsonElement.class);

  /** One value as JSON, and the keys and places that lead to it, as in "puzzles[3].grid". */
  record Member(String path, String value) {
    boolean isSolution() {
      return path.matches("(?is)(.*\\.)?(solution|solved|answer)\\w*");
    }
  }

  private JsonObject() {}

  /** The values that may hold puzzles. There are none if the text is anything but objects. */
  @SuppressWarnings("deprecation") // the kernel's Gson has no other way to be lenient
  static List<Member> members(String text) {
    List<Member> members = new ArrayList<>();
    Matcher objects = OBJECTS.matcher(text);
    try (JsonReader in =
        new JsonReader(new StringReader(objects.matches() ? objects.group(1) : ""))) {
      in.setLenient(true);
      while (in.peek() == JsonToken.BEGIN_OBJECT || in.peek() == JsonToken.BEGIN_ARRAY) {
        collect(in, "", members);
      }
      return in.peek() == JsonToken.END_DOCUMENT ? members : List.of();
    } catch (IOException | IllegalStateException notJson) {
      return List.of();
    }
  }

  private static void collect(JsonReader in, String path, List<Member> members) throws IOException {
    Interrupts.check();
    if (in.peek() == JsonToken.BEGIN_OBJECT) {
      in.beginObject();
      while (in.hasNext()) {
        collect(in, (path.isEmpty() ? "" : path + ".") + in.nextName(), members);
      }
      in.endObject();
      return;
    }
    JsonElement value =
        in.peek() == JsonToken.BEGIN_ARRAY ? list(in, path, members) : ANY_VALUE.read(in);
    if (value.toString().length() >= SHORTEST_PUZZLE) {
      members.add(new Member(path, value.toString()));
    }
  }

  /** A list without the objects in it, which are taken apart in their turn. */
  private static JsonArray list(JsonReader in, String path, List<Member> members)
      throws IOException {
    JsonArray rest = new JsonArray();
    in.beginArray();
    for (int i = 0; in.hasNext(); i++) {
      if (in.peek() == JsonToken.BEGIN_OBJECT) {
        collect(in, path + "[" + i + "]", members);
      } else {
        rest.add(ANY_VALUE.read(in));
      }
    }
    in.endArray();
    return rest;
  }
}
