package plyground.cli;

import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.Locale;
import plyground.core.internal.Text;
import plyground.problems.earthquake.Earthquake.Move;

/** Questions and answers over a terminal or a pair of pipes. */
final class Dialogue {
  /** The rest of a longer line is dropped, so that no input can fill the memory. */
  private static final int LONGEST_ANSWER = 200;

  private final Reader in;
  private final Writer out;

  Dialogue(Reader in, Writer out) {
    this.in = in;
    this.out = out;
  }

  void say(String text) throws IOException {
    out.write(text);
    out.flush();
  }

  boolean askYesOrNo(String question) throws IOException {
    return ask(question, "y|yes|n|no", "Please answer y for yes or n for no.").startsWith("y");
  }

  Move askSlot(String question) throws IOException {
    return Move.of(Integer.parseInt(ask(question, "[1-7]", "A slot is one digit from 1 to 7.")));
  }

  private String ask(String question, String pattern, String explanation) throws IOException {
    while (true) {
      say(question);
      String answer = readLine().toLowerCase(Locale.ROOT);
      if (answer.matches(pattern)) {
        return answer;
      }
      say(explanation + "\n");
    }
  }

  /** The next line without its white space. The last line need not end in a line break. */
  private String readLine() throws IOException {
    int c = in.read();
    if (c < 0) {
      throw new EOFException();
    }
    StringBuilder line = new StringBuilder();
    for (; c >= 0 && c != '\n'; c = in.read()) {
      boolean isSpace = Text.isSpace((char) c);
      boolean repeatsSpace = isSpace && (line.isEmpty() || line.charAt(line.length() - 1) == ' ');
      if (line.length() < LONGEST_ANSWER && !repeatsSpace) {
        line.append(isSpace ? ' ' : (char) c);
      }
    }
    return line.toString().strip();
  }
}
