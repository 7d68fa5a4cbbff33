package plyground.live.internal;

import static plyground.live.internal.ControlHtml.button;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Agent;
import plyground.adversarial.internal.search.Dice;
import plyground.adversarial.internal.search.LegalMoves;
import plyground.core.BadInputException;
import plyground.core.internal.Text;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;
import plyground.view.View;

/** A game between the user and an agent. */
public final class GameControl<P extends Position<P, M>, M> implements Control {
  private static final int MOST_TURNS = 10_000;

  private record ValuesAt(int version) {}

  private final P start;
  private final Agent<? super P> agent;
  private final long seed;
  private final List<Turn<P, M>> turns = new ArrayList<>();
  private @Nullable Player user;
  private boolean wantsValues;
  private @Nullable List<Double> values;

  /** Goes up with each change of the position or the sides. */
  private int version;

  public GameControl(P start, Agent<? super P> agent, long seed) {
    this.start = start;
    this.agent = agent;
    this.seed = seed;
    changed();
  }

  private P position() {
    return turns.isEmpty() ? start : turns.get(turns.size() - 1).after();
  }

  private boolean isUsersTurn() {
    return !position().isOver() && position().toMove() == user;
  }

  /** The user takes the side that moves first. */
  private void changed() {
    version++;
    values = null;
    if (user == null && !position().isOver() && CheckedGame.toMove(position()) != Player.CHANCE) {
      user = position().toMove();
    }
  }

  @Override
  public void act(Action action) {
    switch (action.verb()) {
      case "values" -> wantsValues = !wantsValues;
      case "swap" -> {
        if (user != null && !position().isOver()) {
          user = user.opponent();
          changed();
        }
      }
      case "new" -> goBackTo(0);
      case "undo" -> {
        if (usersLastTurn() >= 0) {
          user = turns.get(usersLastTurn()).player();
          goBackTo(usersLastTurn());
        }
      }
      default -> {
        // A move names its position, so that a double click does not play twice.
        if (action.verb().equals(moveVerb()) && isUsersTurn()) {
          add(turn(position(), position().moves().get(action.number()), true));
        }
      }
    }
  }

  private String moveVerb() {
    return "move" + version;
  }

  private int usersLastTurn() {
    int last = turns.size() - 1;
    while (last >= 0 && !turns.get(last).isUsers()) {
      last--;
    }
    return last;
  }

  private void goBackTo(int length) {
    turns.subList(length, turns.size()).clear();
    changed();
  }

  private void add(Turn<P, M> turn) {
    if (turns.size() == MOST_TURNS) {
      throw new BadInputException(
          Text.format(
              "This game has reached the limit of %,d turns. Does it ever end?", MOST_TURNS));
    }
    turns.add(turn);
    changed();
  }

  private Turn<P, M> turn(P before, M move, boolean isUsers) {
    return new Turn<>(
        before, before.toMove(), isUsers, move, CheckedGame.playWatched(before, move));
  }

  @Override
  public Optional<Task> task() {
    P position = position();
    RandomGenerator random = new SplittableRandom(seed + version);
    if (position.isOver()) {
      return Optional.empty();
    }
    if (!isUsersTurn()) {
      return Optional.of(
          new Task(version, "The computer is thinking", () -> reply(position, random)));
    }
    if (wantsValues && values == null) {
      return Optional.of(
          new Task(
              new ValuesAt(version),
              "Working out the values",
              () -> {
                List<Double> found = new MoveValues<P, M>(agent, random).at(position);
                return () -> values = found;
              }));
    }
    return Optional.empty();
  }

  private Runnable reply(P position, RandomGenerator random) {
    M move =
        CheckedGame.toMove(position) == Player.CHANCE
            ? roll(position, random)
            : LegalMoves.find(
                agent.name(), agent.decide(position, random).move(), position.moves(), position);
    Turn<P, M> turn = turn(position, move, false);
    return () -> add(turn);
  }

  private M roll(P position, RandomGenerator random) {
    List<M> outcomes = CheckedGame.movesWatched(position);
    return outcomes.get(Dice.draw(CheckedGame.weights(position, outcomes), random));
  }

  @Override
  public Screen screen() {
    P position = position();
    List<Turn<P, M>> latest = turns.subList(usersLastTurn() + 1, turns.size());
    List<Double> shown = wantsValues && values != null ? values : List.of();
    Commentary words = new Commentary(start, user == null ? Player.MAX : user, agent.name());
    return new Screen(
        button("Undo", "undo", usersLastTurn() >= 0)
            + button("New game", "new", !turns.isEmpty())
            + button("Swap sides", "swap", user != null && !position.isOver())
            + ControlHtml.toggle("Show values", "values", true, wantsValues),
        new GameBoard(position, latest, isUsersTurn(), shown).html(moveVerb()),
        "",
        words.html(position, turns, latest, shown),
        "",
        "");
  }

  @Override
  public View still() {
    return View.of(position());
  }
}
