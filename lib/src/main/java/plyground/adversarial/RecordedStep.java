package plyground.adversarial;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.Derivation.Bound;
import plyground.adversarial.Derivation.Value;
import plyground.adversarial.Pseudocode.Line;
import plyground.core.Fraction;
import plyground.game.Tree;

/**
 * The facts of a step. A large tree has millions, so their sentences are only made on demand.
 *
 * @param about the child that the step is about
 * @param current the node's v after the step
 * @param detail what only some kinds have: see the accessors
 */
record RecordedStep(
    Kind kind,
    Line at,
    Scope scope,
    Tree.Node node,
    Tree.@Nullable Node about,
    @Nullable Fraction current,
    @Nullable Object detail)
    implements Derivation.Step {

  /**
   * What many steps share: the search, its window, and who set each end of the window.
   *
   * @param alphaFrom the child whose value gave α, or the outcome for which α was worked out
   */
  record Scope(
      Pseudocode code,
      @Nullable Fraction alpha,
      @Nullable Fraction beta,
      Tree.@Nullable Node alphaFrom,
      Tree.@Nullable Node betaFrom) {}

  /** An UPDATE at MAX or MIN: v before it, what the child returned, and what that proves. */
  record Comparison(Fraction before, Fraction returned, Proof proof) {}

  /** What is proved about a move. Two bounds on the same side do not say which move is better. */
  enum Proof {
    /** It is better for the mover than each move before it. */
    BETTER,
    /** One of the moves before it is at least as good. */
    NO_BETTER,
    /** Only that it is worth what it returned. */
    EXACTLY,
    /** Only that it is worth that or less. */
    AT_MOST,
    /** Only that it is worth that or more. */
    AT_LEAST
  }

  /** A CUT: whether v reached β rather than α, what it skips, and a chance node's sum. */
  record Cutoff(boolean high, List<Tree.Node> skipped, @Nullable ChanceSum terms) {}

  /** A RETURN at a chance node. At other nodes the detail is just the bound. */
  record Total(@Nullable Bound bound, ChanceSum terms) {}

  @Override
  public Optional<Tree.Node> child() {
    return Optional.ofNullable(about);
  }

  @Override
  public Optional<Fraction> alpha() {
    return Optional.ofNullable(scope.alpha());
  }

  @Override
  public Optional<Fraction> beta() {
    return Optional.ofNullable(scope.beta());
  }

  @Override
  public Optional<Fraction> v() {
    return Optional.ofNullable(current);
  }

  @Override
  public Optional<Value> value() {
    Object proved = detail instanceof Total total ? total.bound() : detail;
    return proved instanceof Bound bound ? v().map(v -> new Value(v, bound)) : Optional.empty();
  }

  @Override
  public int line() {
    return scope.code().indexOf(at);
  }

  @Override
  public String reason() {
    return new StepExplainer(this).sentence();
  }

  @Override
  public Optional<String> sum() {
    return terms().map(ChanceSum::toString);
  }

  Optional<ChanceSum> terms() {
    if (detail instanceof Cutoff cutoff) {
      return Optional.ofNullable(cutoff.terms());
    }
    if (detail instanceof Total total) {
      return Optional.of(total.terms());
    }
    return detail instanceof ChanceSum terms ? Optional.of(terms) : Optional.empty();
  }

  @Override
  public Optional<String> inequality() {
    return cutoff().map(cutoff -> new StepExplainer(this).inequality(cutoff.high()));
  }

  @Override
  public Optional<Tree.Node> boundSetBy() {
    return cutoff().flatMap(cutoff -> source(cutoff.high())).flatMap(Tree.Node::parent);
  }

  /** The child from which an ancestor got β, or α. */
  Optional<Tree.Node> source(boolean ofBeta) {
    return Optional.ofNullable(ofBeta ? scope.betaFrom() : scope.alphaFrom());
  }

  @Override
  public List<Tree.Node> skipped() {
    return cutoff().map(Cutoff::skipped).orElse(List.of());
  }

  private Optional<Cutoff> cutoff() {
    return detail instanceof Cutoff cutoff ? Optional.of(cutoff) : Optional.empty();
  }

  @Override
  public String toString() {
    return reason();
  }
}
