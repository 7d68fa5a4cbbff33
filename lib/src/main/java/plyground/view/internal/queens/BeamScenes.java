package plyground.view.internal.queens;

import java.util.ArrayList;
import java.util.List;
import plyground.constraint.Assignment;
import plyground.core.internal.Text;
import plyground.local.BeamSearch.Candidate;
import plyground.local.BeamSearch.History;
import plyground.local.BeamSearch.Round;
import plyground.local.internal.StateValues;
import plyground.problems.queens.Queens.Board;
import plyground.view.internal.Animation;
import plyground.view.internal.Animation.Frame;
import plyground.view.internal.Gallery;
import plyground.view.internal.scene.Colours;
import plyground.view.internal.scene.Scene;
import plyground.view.internal.scene.TextStyle;

/** Rounds of beam search on any problem: each state over its successors, the chosen circled. */
final class BeamScenes {
  private static final int MOST_PARENTS = 10;
  private static final int MOST_CANDIDATES = 6;
  private static final int MOST_ROUNDS = 4;
  private static final double LARGEST_TILE = 130;

  private final Gallery gallery;

  BeamScenes(Gallery gallery) {
    this.gallery = gallery;
  }

  Scene round(Round<?> round) {
    return stage(round, lastStage(round)).captioned(choice(round));
  }

  Scene history(History<?> history) {
    List<? extends Round<?>> rounds = history.rounds();
    List<Scene> drawn = new ArrayList<>();
    int most = !rounds.isEmpty() && rounds.get(0).candidates().size() > 4 ? 1 : MOST_ROUNDS;
    int first = Math.max(0, rounds.size() - most);
    for (int i = first; i < rounds.size(); i++) {
      drawn.add(titled(i, stage(rounds.get(i), lastStage(rounds.get(i)))));
    }
    if (drawn.isEmpty()) {
      drawn.add(gallery.scene(history.run().state()));
    }
    String note =
        first == 0 ? "" : " Stepper.of shows the " + Text.count(first, "earlier round") + ".";
    return Arrangements.flow(30, Arrangements.PAGE_WIDTH, drawn)
        .captioned(history.run().summary() + note);
  }

  Animation animation(Round<?> round) {

    return new Animation(lastStage(round) + 1, stage -> frame(round, stage));
  }

  Animation animation(History<?> history) {

    List<? extends Round<?>> rounds = history.rounds();
    List<int[]> moments = new ArrayList<>();
    for (int round = 0; round < rounds.size(); round++) {
      for (int stage = 0; stage <= lastStage(rounds.get(round)); stage++) {
        moments.add(new int[] {round, stage});
      }
    }
    if (moments.isEmpty()) {
      return new Animation(1, i -> new Frame(history(history), history.run().summary()));
    }
    return new Animation(
        moments.size(),
        i -> {
          int round = moments.get(i)[0];
          Frame frame = frame(rounds.get(round), moments.get(i)[1]);
          String end = i == moments.size() - 1 ? " " + history.run().summary() : "";
          return new Frame(titled(round, frame.scene()), frame.reason() + end);
        });
  }

  /** Stage 0 shows the beam; each further one a state's successors; the last the choice. */
  private static int lastStage(Round<?> round) {
    return Math.min(MOST_PARENTS, round.beam().size()) + 1;
  }

  private Frame frame(Round<?> round, int stage) {
    Scene scene = stage(round, stage);
    if (stage == 0) {
      List<String> names = round.beam().stream().map(BeamScenes::name).toList();
      return new Frame(scene, "The beam holds " + Text.and(names, 5) + ".");
    }
    if (stage == lastStage(round)) {
      return new Frame(scene, choice(round));
    }
    List<Candidate<?>> own = candidates(round, stage - 1);
    String parent = name(round.beam().get(stage - 1));
    return new Frame(
        scene,
        own.isEmpty()
            ? "No successor of " + parent + " makes the list."
            : "From " + parent + " the list gets " + names(own) + ".");
  }

  private Scene stage(Round<?> round, int stage) {
    List<Scene> families = new ArrayList<>();
    for (int parent = 0; parent < lastStage(round) - 1; parent++) {
      families.add(family(round, parent, stage));
    }
    int hidden = round.beam().size() - families.size();
    if (hidden > 0) {
      families.add(more(hidden));
    }
    return Arrangements.flow(14, Arrangements.PAGE_WIDTH, families);
  }

  private Scene family(Round<?> round, int parent, int stage) {
    List<Candidate<?>> own = candidates(round, parent);
    List<Scene> tiles = new ArrayList<>();
    for (Candidate<?> candidate : own.subList(0, Math.min(own.size(), MOST_CANDIDATES))) {
      boolean isCircled = stage == lastStage(round) && round.chosen().contains(candidate);
      tiles.add(Arrangements.circledIf(isCircled, tile(candidate)));
    }
    if (own.size() > tiles.size()) {
      tiles.add(more(own.size() - tiles.size()));
    }
    return Scene.column(
        0,
        List.of(
            tile(countedAlike(round.beam().get(parent), round)),
            Arrangements.shownIf(stage > parent, Arrangements.fan(tiles))));
  }

  /** A typed board counts pairs; draw it in the way of counting that the search used. */
  private static Object countedAlike(Object state, Round<?> round) {
    return state instanceof Board board
            && !round.chosen().isEmpty()
            && round.chosen().get(0).state() instanceof Board successor
        ? board.counting(successor.problem().count())
        : state;
  }

  private Scene tile(Candidate<?> candidate) {
    Scene tile = tile(candidate.state());
    if (candidate.state() instanceof Board) {
      return tile;
    }
    String cost = "cost " + Text.signed(Text.number(candidate.cost()));
    return Scene.column(3, List.of(tile, Scene.text(cost, TextStyle.of(13).bold())));
  }

  private Scene tile(Object state) {
    if (state instanceof Board board) {
      return BoardScenes.small(board);
    }
    Scene scene = state instanceof Assignment ? gallery.thumbnail(state) : gallery.scene(state);
    return scene.scaled(Math.min(1, LARGEST_TILE / Math.max(scene.width(), scene.height())));
  }

  private static List<Candidate<?>> candidates(Round<?> round, int parent) {
    return List.copyOf(round.candidates().stream().filter(c -> c.parent() == parent).toList());
  }

  private static String choice(Round<?> round) {
    return round.chosen().isEmpty()
        ? "No state of the beam has a successor to choose."
        : "Circled for the next round: " + names(round.chosen()) + ".";
  }

  private static String names(List<? extends Candidate<?>> candidates) {
    return Text.and(
        candidates.stream()
            .map(c -> name(c.state()) + " (" + Text.signed(Text.number(c.cost())) + ")")
            .toList(),
        5);
  }

  private static String name(Object state) {
    return TextStyle.oneLine(StateValues.text(state), 40);
  }

  private static Scene titled(int round, Scene scene) {
    return Scene.column(
        6, List.of(Scene.text("Round " + (round + 1), TextStyle.of(15).bold()), scene));
  }

  private static Scene more(int count) {
    return Scene.text(Text.format("and %,d more", count), TextStyle.of(13).in(Colours.GREY))
        .padded(6);
  }
}
