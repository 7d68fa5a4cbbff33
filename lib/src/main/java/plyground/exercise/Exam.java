package plyground.exercise;

import org.jspecify.annotations.Nullable;
import plyground.adversarial.Derivation;
import plyground.adversarial.Matchup;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.Prunable;
import plyground.adversarial.UnknownLeaves;
import plyground.adversarial.VectorDerivation;
import plyground.adversarial.WhatIf;
import plyground.exercise.internal.exam.ConditionChecks;
import plyground.exercise.internal.exam.LeafChecks;
import plyground.exercise.internal.exam.NodeValueChecks;
import plyground.exercise.internal.exam.PayoffCheck;
import plyground.exercise.internal.exam.UnknownChecks;
import plyground.exercise.internal.exam.WindowCheck;
import plyground.exercise.internal.landscape.LandscapeChecks;
import plyground.exercise.internal.montecarlo.SelectionCheck;
import plyground.problems.landscape.Acceptance;
import plyground.problems.landscape.ClimbOdds;
import plyground.problems.landscape.GenePool;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Roulette;
import plyground.view.Picture;
import plyground.view.View;
import plyground.view.internal.Drawing;
import plyground.view.internal.exam.WhatIfScenes;

/**
 * Checks of your answers to exam questions. They reply as {@link Check} does: each draws your
 * answer, marks the first slip, and gives credit for what is right.
 */
public final class Exam {
  private Exam() {}

  /** The tree with x or p in its place and no answer on it, to work on. */
  public static Picture blank(WhatIf whatIf) {
    return new Drawing(
        WhatIfScenes.question(whatIf).scene(),
        "A tree with the unknown " + whatIf.variable() + ".");
  }

  /** Checks the values for which a node is pruned, such as "x &lt;= 3", "[2, 5)" or "none". */
  public static View prunes(WhatIf whatIf, String node, @Nullable String answer) {
    return Replies.to(() -> UnknownChecks.prunes(whatIf, node, answer));
  }

  /** Checks the values for which a move is best. A tie counts as best. */
  public static View isBest(WhatIf whatIf, String move, @Nullable String answer) {
    return Replies.to(() -> UnknownChecks.isBest(whatIf, move, answer));
  }

  /** Checks the values for which a move is better than every other. */
  public static View isOnlyBest(WhatIf whatIf, String move, @Nullable String answer) {
    return Replies.to(() -> UnknownChecks.isOnlyBest(whatIf, move, answer));
  }

  /** Checks when a node is pruned, as a condition such as "Q &lt;= min(6, P) or R &gt;= Q". */
  public static View prunes(UnknownLeaves question, String node, @Nullable String answer) {
    return Replies.to(() -> ConditionChecks.prunes(question, node, answer));
  }

  /** Checks when alpha-beta comes to every leaf. */
  public static View prunesNothing(UnknownLeaves question, @Nullable String answer) {
    return Replies.to(() -> ConditionChecks.prunesNothing(question, answer));
  }

  /** Checks when a move is best. A tie counts as best. */
  public static View isBest(UnknownLeaves question, String move, @Nullable String answer) {
    return Replies.to(() -> ConditionChecks.isBest(question, move, answer));
  }

  /** Checks when a move is better than every other. */
  public static View isOnlyBest(UnknownLeaves question, String move, @Nullable String answer) {
    return Replies.to(() -> ConditionChecks.isOnlyBest(question, move, answer));
  }

  /** Checks the root's value as a function: "max(3, x)", or "3 if x &lt;= 3; x if x &gt; 3". */
  public static View rootValue(WhatIf whatIf, @Nullable String answer) {
    return Replies.to(() -> UnknownChecks.rootValue(whatIf, answer));
  }

  /** Checks the leaves that can be pruned for some values, or "none". */
  public static View prunable(Prunable question, @Nullable String answer) {
    return Replies.to(() -> LeafChecks.prunable(question, answer));
  }

  /** Checks the leaves that a search evaluates, in order: by their names, or by their values. */
  public static View evaluated(Derivation search, @Nullable String answer) {
    return Replies.to(() -> LeafChecks.evaluated(search, answer));
  }

  /** Checks the nodes that a search skips, in whatever order it goes. */
  public static View pruned(Derivation search, @Nullable String answer) {
    return Replies.to(() -> LeafChecks.pruned(search, answer));
  }

  /** Checks α and β on entering and leaving each inner node: "B: (-inf, inf) -&gt; (-inf, 3)". */
  public static View windows(Derivation search, @Nullable String answer) {
    return Replies.to(() -> WindowCheck.run(search, answer));
  }

  /** Checks what a search proves about each inner node that it visits: "A = 3, B &lt;= 2". */
  public static View bounds(Derivation search, @Nullable String answer) {
    return Replies.to(() -> NodeValueChecks.bounds(search, answer));
  }

  /** Checks each inner node's value when two policies play: "A = 11/2, B = 4". */
  public static View values(Matchup matchup, @Nullable String answer) {
    return Replies.to(() -> NodeValueChecks.matchup(matchup, answer));
  }

  /** Checks each inner node's payoffs under max-n: "A = (7, 4, 1), B = (4, 3, 3)". */
  public static View payoffs(VectorDerivation search, @Nullable String answer) {
    return Replies.to(() -> PayoffCheck.run(search, answer));
  }

  /** Checks a landscape's local optima, such as "B, F". A global one may be listed or left out. */
  public static View localOptima(Landscape landscape, @Nullable String answer) {
    return Replies.to(() -> LandscapeChecks.localOptima(landscape, answer));
  }

  /** Checks the starts from which a climb can end on a state, such as "C, D, E". */
  public static View basin(ClimbOdds odds, String end, @Nullable String answer) {
    return Replies.to(() -> LandscapeChecks.basin(odds, end, answer));
  }

  /** Checks the probability that a climb from one start succeeds. */
  public static View success(ClimbOdds odds, String start, @Nullable String answer) {
    return Replies.to(() -> LandscapeChecks.success(odds, start, answer));
  }

  /** Checks the probability that a climb from a random start succeeds. */
  public static View success(ClimbOdds odds, @Nullable String answer) {
    return Replies.to(() -> LandscapeChecks.success(odds, answer));
  }

  /** Checks the expected number of restarts until a climb succeeds. */
  public static View restarts(ClimbOdds odds, @Nullable String answer) {
    return Replies.to(() -> LandscapeChecks.restarts(odds, answer));
  }

  /** Checks how likely annealing is to accept a move: "0.67", or a power such as "e^(-2/5)". */
  public static View acceptance(Acceptance move, @Nullable String answer) {
    return Replies.to(() -> LandscapeChecks.acceptance(move, answer));
  }

  /** Checks each individual's probability: "A = 1/4, B = 3/4", or just "1/4, 3/4". */
  public static View roulette(Roulette wheel, @Nullable String answer) {
    return Replies.to(() -> LandscapeChecks.roulette(wheel, answer));
  }

  /** Checks the strings of a pool after its last step, in order: "10100, 11110". */
  public static View strings(GenePool pool, @Nullable String answer) {
    return Replies.to(() -> LandscapeChecks.strings(pool, answer));
  }

  /** Checks the path that the next playout selects, such as "a -&gt; a2", or just its last node. */
  public static View selected(MonteCarlo search, @Nullable String answer) {
    return Replies.to(() -> SelectionCheck.path(search, answer));
  }
}
