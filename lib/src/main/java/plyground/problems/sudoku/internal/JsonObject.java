package plyground.problems.sudoku.internal;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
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

  /** One value as JSON, and the keys that lead to it. */
  record Member(String path, String value) {}

  private JsonObject() {}

  /** The values that may hold puzzles. There are none if the text is anything but a JSON object. */
  static List<Member> members(String text) {
    List<Member> members = new ArrayList<>();
    try (JsonReader in = new JsonReader(new StringReader(text))) {
      collect(in, new Gson(), members);
      return in.peek() == JsonToken.END_DOCUMENT ? members : List.of();
    } catch (IOException | IllegalStateException notAnObject) {
      return List.of();
    }
  }

  private static void collect(JsonReader in, Gson gson, List<Member> members) throws IOException {
    in.beginObject();
    while (in.hasNext()) {
      Interrupts.check();
      in.nextName();
      String path = in.getPath().substring("$.".length());
      if (in.peek() == JsonToken.BEGIN_OBJECT) {
        collect(in, gson, members);
        continue;
      }
      String value = gson.getAdapter(JsonElement.class).read(in).toString();
      if (value.length() >= SHORTEST_PUZZLE) {
        members.add(new Member(path, value));
      }
    }
    in.endObject();
  }
}
