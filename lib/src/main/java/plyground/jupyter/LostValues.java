package plyground.jupyter;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;
import plyground.core.internal.Text;

/**
 * Notices the variables that a cell empties. When a method or a class is defined again, JShell
 * compiles each variable that was made with it again, and the variable starts as 0 or null.
 */
final class LostValues {
  private static final int MOST_NAMED = 8;

  private final Set<String> lost = new LinkedHashSet<>();

  LostValues(JShell shell) {
    shell.onSnippetEvent(this::note);
  }

  private synchronized void note(SnippetEvent event) {
    if (event.snippet() instanceof VarSnippet variable
        && variable.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND) {
      if (event.causeSnippet() == null) {
        lost.remove(variable.name());
      } // it has just been declared
      else if (event.isSignatureChange() && event.status().isActive()) {
        lost.add(variable.name());
      }
    }
  }

  /** What to say at the end of a cell, if anything. */
  synchronized Optional<String> takeNote() {
    List<String> names = List.copyOf(lost);
    lost.clear();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Text.format(
                "Note: this cell defines something again, so Java has emptied %s. Run the %s again.\n",
                Text.and(names, MOST_NAMED),
                names.size() == 1 ? "cell that sets it" : "cells that set them"));
  }
}
