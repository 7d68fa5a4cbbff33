package plyground.adversarial.internal.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.internal.search.ChanceSearch.Node;
import plyground.game.Position;
import plyground.game.internal.CheckedGame;

/**
 * A node's children in the order worth trying: a favourite, and then the others. The favourite
 * often cuts, so the others are played and sorted only when they are needed.
 */
final class MoveQueue<P extends Position<P, M>, M> {
  /** Stands for no favourite. */
  static final int NONE = -1;

  private final ChanceSearch<P, M> search;
  private final Node<P, M> node;
  private final List<M> moves;
  private final int favourite;
  private @Nullable List<Node<P, M>> others;
  private int taken;

  /** The favourite is an index into the position's moves, so moves need no {@code equals}. */
  MoveQueue(ChanceSearch<P, M> search, Node<P, M> node, int favourite) {
    this.search = search;
    this.node = node;
    this.moves = CheckedGame.moves(node.position());
    this.favourite = favourite < moves.size() ? favourite : NONE;
  }

  boolean hasNext() {
    return taken < moves.size();
  }

  Node<P, M> next() {
    int place = favourite == NONE ? taken : taken - 1;
    taken++;
    if (place < 0) {
      return search.child(node, moves.get(favourite));
    }
    if (search.isAtLimit(node.depth() + 1)) {
      // Sorting leaves would evaluate them all, which is just the work that a cut saves.
      return search.child(
          node, moves.get(favourite != NONE && place >= favourite ? place + 1 : place));
    }
    if (others == null) {
      others = new ArrayList<>(moves.size());
      for (int i = 0; i < moves.size(); i++) {
        if (i != favourite) {
          others.add(search.child(node, moves.get(i)));
        }
      }
      search.sortBestFirst(node, others);
    }
    return others.get(place);
  }

  /** The index of the move that led to one of these children. */
  int indexOf(Node<P, M> child) {
    return moves.indexOf(child.move());
  }
}
