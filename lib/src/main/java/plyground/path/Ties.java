package plyground.path;

/** Which of two equally good nodes leaves the frontier first. Last of all, the older one does. */
public enum Ties {
  /** A before B, by the text of the states. */
  ALPHABETICAL("the first in the alphabet"),
  /** B before A. */
  REVERSE_ALPHABETICAL("the last in the alphabet"),
  /** The one that joined the frontier first. */
  OLDEST("the one that was added first"),
  /** The one that joined the frontier last. */
  NEWEST("the one that was added last"),
  /** The one with the lower h, if the search uses h. */
  LOWEST_ESTIMATE("the lowest h, and then to the one that was added first");

  /** Ends the sentence "The tie goes to …". */
  final String winner;

  Ties(String winner) {
    this.winner = winner;
  }

  int compare(PathNode<?> a, PathNode<?> b) {
    int order =
        switch (this) {
          case ALPHABETICAL -> a.state().toString().compareToIgnoreCase(b.state().toString());
          case REVERSE_ALPHABETICAL ->
              b.state().toString().compareToIgnoreCase(a.state().toString());
          case OLDEST -> 0;
          case NEWEST -> Long.compare(b.number, a.number);
          case LOWEST_ESTIMATE -> Double.compare(a.h(), b.h());
        };
    return order != 0 ? order : Long.compare(a.number, b.number);
  }
}
