package plyground.adversarial;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.ChanceSum.Range;
import plyground.adversarial.Derivation.Bound;
import plyground.adversarial.Derivation.Step.Kind;
import plyground.adversarial.Pseudocode.Line;
import plyground.adversarial.RecordedStep.Comparison;
import plyground.adversarial.RecordedStep.Cutoff;
import plyground.adversarial.RecordedStep.Proof;
import plyground.adversarial.RecordedStep.Scope;
import plyground.adversarial.RecordedStep.Total;
import plyground.core.BadInputException;
import plyground.core.Fraction;
import plyground.core.internal.Interrupts;
import plyground.game.Player;
import plyground.game.Tree;

/** Writes down what a search tells it, so that the search itself can read like the textbook. */
final class Recorder {
  /** A node that the search has entered and not yet left. */
  private static final class Frame {
    final Tree.Node node;
    Scope scope;
    Scope forChild;
    @Nullable Fraction v;
    Tree.@Nullable Node child;
    @Nullable ChanceSum terms;
    boolean probing;

    /** At MAX or MIN, the best of the moves so far is proved to be worth from this to that. */
    Fraction bestAtLeast;

    Fraction bestAtMost;

    Frame(Tree.Node node, Scope scope) {
      this.node = node;
      this.scope = scope;
      this.forChild = scope;
      bestAtLeast = node.player() == Player.MAX ? Fraction.NEGATIVE_INFINITY : Fraction.INFINITY;
      bestAtMost = bestAtLeast;
    }
  }

  private final Tree tree;
  private final Scope outermost;
  private final @Nullable Range utilities;
  private final ProvedBounds proved;
  private final StepStore steps = new StepStore();
  private final Deque<Frame> path = new ArrayDeque<>();

  /** For a search with no α and β. */
  Recorder(Pseudocode code, Tree tree) {
    this.tree = tree;
    this.outermost = new Scope(code, null, null, null, null);
    this.utilities = null;
    this.proved = new ProvedBounds(tree, Fraction.NEGATIVE_INFINITY, Fraction.INFINITY);
  }

  /** For a search that starts with α and β at the ends of the range of all utilities. */
  Recorder(Pseudocode code, Tree tree, Fraction least, Fraction most) {
    this.tree = tree;
    this.outermost = new Scope(code, least, most, null, null);
    this.utilities = new Range(least, most);
    this.proved = new ProvedBounds(tree, least, most);
  }

  /** Refuses a tree with chance nodes, even ones that the search would prune. */
  static void requireNoChance(Tree tree, String algorithm, String instead) {
    for (Tree.Node node : tree.nodes()) {
      if (!node.isLeaf() && node.player() == Player.CHANCE) {
        throw new BadInputException(
            algorithm
                + " cannot search a tree with chance nodes, such as "
                + node
                + ". Use "
                + instead
                + ".");
      }
    }
  }

  Derivation derivation() {
    return new Derivation(outermost.code(), tree, steps.all(), proved);
  }

  /** Reads a leaf. */
  Fraction leaf(Tree.Node node) {
    Fraction utility = node.utility();
    Scope scope = arriveAt(node);
    Bound bound = proved.conclude(node, utility);
    steps.add(new RecordedStep(Kind.LEAF, Line.LEAF, scope, node, null, utility, bound));
    return utility;
  }

  /** Comes to an inner node, where v starts at a given value. */
  Fraction enter(Tree.Node node, Fraction v) {
    push(node).v = v;
    add(Kind.ENTER, pick(Line.MAX_START, Line.MIN_START, Line.CHANCE_START), null, null);
    return v;
  }

  /** Comes to a chance node whose value starts out as the whole range of utilities. */
  void enter(Tree.Node node) {
    add(Kind.ENTER, Line.CHANCE_START, null, push(node).terms);
  }

  /** Comes to a node only to look at its first move. */
  void enterToProbe(Tree.Node node) {
    push(node).probing = true;
    add(Kind.ENTER, Line.PROBE, null, null);
  }

  private Frame push(Tree.Node node) {
    Frame frame = new Frame(node, arriveAt(node));
    if (node.player() == Player.CHANCE) {
      frame.terms = ChanceSum.start(node, utilities);
    }
    path.push(frame);
    return frame;
  }

  private Scope arriveAt(Tree.Node node) {
    Interrupts.check();
    proved.visit(node);
    return path.isEmpty() ? outermost : here().forChild;
  }

  /** Notes v after a child's value has gone into it. */
  void update(Tree.Node child, Fraction v) {
    Frame frame = here();
    Fraction before = Objects.requireNonNull(frame.v);
    Fraction returned = proved.number(child);
    frame.v = v;
    frame.child = child;
    if (frame.terms != null) {
      Range total = steps.shared(Range.of(v));
      frame.v = total.low();
      frame.terms = frame.terms.with(child, steps.shared(Range.of(returned)), total);
    }
    Line line = pick(Line.MAX_UPDATE, Line.MIN_UPDATE, Line.CHANCE_UPDATE);
    add(
        Kind.UPDATE,
        line,
        child,
        frame.terms != null
            ? frame.terms
            : new Comparison(before, returned, compare(frame, child)));
  }

  /** Compares a move with those before it, by their proved bounds and not by what they returned. */
  private Proof compare(Frame frame, Tree.Node move) {
    boolean max = frame.node.player() == Player.MAX;
    Fraction low = proved.floor(move);
    Fraction high = proved.ceiling(move);
    boolean isBetter =
        max ? low.isGreaterThan(frame.bestAtMost) : high.isLessThan(frame.bestAtLeast);
    boolean isNoBetter = max ? high.isAtMost(frame.bestAtLeast) : low.isAtLeast(frame.bestAtMost);
    frame.bestAtLeast = max ? frame.bestAtLeast.max(low) : frame.bestAtLeast.min(low);
    frame.bestAtMost = max ? frame.bestAtMost.max(high) : frame.bestAtMost.min(high);
    if (isBetter || isNoBetter) {
      return isBetter ? Proof.BETTER : Proof.NO_BETTER;
    }
    return switch (Objects.requireNonNull(proved.bound(move))) {
      case EXACT -> Proof.EXACTLY;
      case AT_MOST -> Proof.AT_MOST;
      case AT_LEAST -> Proof.AT_LEAST;
    };
  }

  /** Notes a chance node's range after more has become known of one outcome. */
  void update(Tree.Node outcome, Range worth, Range total) {
    Frame frame = here();
    frame.child = outcome;
    frame.terms =
        Objects.requireNonNull(frame.terms).with(outcome, steps.shared(worth), steps.shared(total));
    add(Kind.UPDATE, frame.probing ? Line.PROBE_UPDATE : Line.CHANCE_UPDATE, outcome, frame.terms);
  }

  /** Notes α and β at MAX or MIN. It is a step only if one of them has moved. */
  void narrow(Fraction alpha, Fraction beta) {
    Frame frame = here();
    Scope old = frame.scope;
    if (!alpha.equals(old.alpha()) || !beta.equals(old.beta())) {
      boolean max = frame.node.player() == Player.MAX;
      frame.scope =
          max
              ? new Scope(old.code(), alpha, beta, frame.child, old.betaFrom())
              : new Scope(old.code(), alpha, beta, old.alphaFrom(), frame.child);
      frame.forChild = frame.scope;
      add(Kind.NARROW, max ? Line.MAX_NARROW : Line.MIN_NARROW, frame.child, null);
    }
  }

  /** Notes the window that a chance node has worked out for one outcome. */
  void narrow(Tree.Node outcome, Fraction alpha, Fraction beta) {
    Frame frame = here();
    Range window = steps.shared(new Range(alpha, beta));
    frame.forChild =
        new Scope(
            outermost.code(),
            window.low(),
            window.high(),
            alpha.equals(outermost.alpha()) ? null : outcome,
            beta.equals(outermost.beta()) ? null : outcome);
    if (!outcome.isLeaf()) { // a leaf has no use for a window
      Line line = frame.probing ? Line.PROBE_NARROW : Line.CHANCE_NARROW;
      add(Kind.NARROW, line, outcome, window);
    }
  }

  /** Notes whether the current chance node is probing its outcomes or searching them. */
  void probing(boolean probing) {
    here().probing = probing;
  }

  /** Leaves the current node early, because v has reached α or β. */
  Fraction cut(Fraction v) {
    return cut(v, v);
  }

  /** The same, for a search that then returns another number than v. */
  Fraction cut(Fraction v, Fraction returned) {
    Frame frame = here();
    frame.v = frame.terms == null ? v : steps.shared(v);
    Line line = pick(Line.MAX_CUT, Line.MIN_CUT, frame.probing ? Line.PROBE_CUT : Line.CHANCE_CUT);
    boolean high =
        frame.terms == null
            ? line == Line.MAX_CUT
            : v.isGreaterThan(Objects.requireNonNull(frame.scope.alpha()));
    List<Tree.Node> skipped = skippedBy(frame);
    if (!skipped.isEmpty()) {
      add(Kind.CUT, line, frame.child, new Cutoff(high, skipped, frame.terms));
    }
    return leave(returned, line);
  }

  /** The children never visited, and the moves that a probe left for later. */
  private List<Tree.Node> skippedBy(Frame frame) {
    List<Tree.Node> skipped = new ArrayList<>();
    for (Tree.Node child : frame.node.children()) {
      if (!proved.isVisited(child)) {
        skipped.add(child);
      } else if (proved.isOnlyProbed(child)) {
        skipped.addAll(child.children().subList(1, child.children().size()));
      }
    }
    return List.copyOf(skipped);
  }

  /** Leaves the current node, which returns v. */
  Fraction leave(Fraction v) {
    Line line = pick(Line.MAX_RETURN, Line.MIN_RETURN, Line.CHANCE_RETURN);
    return leave(v, here().probing && line != Line.CHANCE_RETURN ? Line.PROBE : line);
  }

  private Fraction leave(Fraction value, Line line) {
    Frame frame = here();
    Fraction v = frame.terms == null ? value : steps.shared(value);
    frame.v = v;
    proved.setOnlyProbed(frame.node, line == Line.PROBE);
    Bound bound = proved.conclude(frame.node, v);
    add(Kind.RETURN, line, null, frame.terms == null ? bound : new Total(bound, frame.terms));
    path.pop();
    return v;
  }

  private Frame here() {
    return path.element();
  }

  private Line pick(Line atMax, Line atMin, Line atChance) {
    return switch (here().node.player()) {
      case MAX -> atMax;
      case MIN -> atMin;
      case CHANCE -> atChance;
    };
  }

  private void add(Kind kind, Line line, Tree.@Nullable Node child, @Nullable Object detail) {
    Frame frame = here();
    steps.add(new RecordedStep(kind, line, frame.scope, frame.node, child, frame.v, detail));
  }
}
