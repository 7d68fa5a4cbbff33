package plyground.problems.sudoku.internal;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import plyground.core.internal.Interrupts;

/** Takes a JSON object apart, so that no key is read as a row of cells. */
final class JsonObject {
  /** A shorter text or number is a setting, such as an ID. */
  private static final int SHORTEST_PUZZLE = 16;

  private static final TypeAdapter<JsonElement> ANY_VALUE =
      new Gson().getAdapter(JsonElement.class);

  /** One value as JSON, and the keys that lead to it. */
  record Member(String path, String value) {}

  private JsonObject() {}

  /** The values that may hold puzzles. There are none if the text is anything but a JSON object. */
  static List<Member> members(String text) {
    List<Member> members = new ArrayList<>();
    try (JsonReader in = new JsonReader(new StringReader(text))) {
      collect(in, "", members);
      return in.peek() == JsonToken.END_DOCUMENT ? members : List.of();
    } catch (IOException | IllegalStateException notAnObject) {
      return List.of();
    }
  }

  private static void collect(JsonReader in, String above, List<Member> members)
      throws IOException {
    in.beginObject();
    while (in.hasNext()) {
      Interrupts.check();
      String path = above + in.nextName();
      if (in.peek() == JsonToken.BEGIN_OBJECT) {
        collect(in, path + ".", members);
        continue;
      }
      String value = ANY_VALUE.read(in).toString();
      if (value.length() >= SHORTEST_PUZZLE) {
        members.add(new Member(path, value));
      }
    }
    in.endObject();
  }
}
