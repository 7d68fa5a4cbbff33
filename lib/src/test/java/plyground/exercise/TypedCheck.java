package plyground.exercise;

import static plyground.exercise.Homework.CHILDREN;
import static plyground.exercise.Homework.DICE;
import static plyground.exercise.Homework.FOUR;
import static plyground.exercise.Homework.GENERATION;
import static plyground.exercise.Homework.LISTED;
import static plyground.exercise.Homework.START;
import static plyground.exercise.Homework.TEXTBOOK;
import static plyground.exercise.Homework.TWIST;
import static plyground.exercise.Homework.TWO_DICE;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.Derivation;
import plyground.adversarial.Expectiminimax;
import plyground.adversarial.Matchup;
import plyground.adversarial.MaxN;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.Policy;
import plyground.adversarial.UnknownLeaves;
import plyground.adversarial.WhatIf;
import plyground.constraint.ArcConsistency;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.exercise.internal.credit.Verdict;
import plyground.game.Tree;
import plyground.game.VectorTree;
import plyground.path.Graph;
import plyground.path.PathSearch;
import plyground.problems.landscape.Acceptance;
import plyground.problems.landscape.GenePool;
import plyground.problems.landscape.Landscape;
import plyground.problems.landscape.Roulette;
import plyground.problems.queens.Queens;
import plyground.problems.tictactwist.TicTacTwist;
import plyground.view.View;

/**
 * Every check of a typed answer, with a question for it. A constant is named after its class and
 * method. It gives the right answer, with "|" between the items that each have a share and "@"
 * before a number that may be spelled in any way, and then a wrong first item.
 */
@SuppressWarnings("ImmutableEnumChecker") // the checks are pure
enum TypedCheck {
  CHECK_VALUE(a -> Check.value(DICE, a), "@23/2", "12"),
  CHECK_VALUE_OF_A_THIRD(a -> Check.value(Tree.chance(0, 0, 1), a), "@1/3", "0.34"),
  CHECK_VALUES(a -> Check.values(TEXTBOOK, a), "M = @3|N1 = @3|N2 = @2|N3 = @2", "M = 2"),
  CHECK_VALUES_BY_MOVES(
      a -> Check.values(TWIST, a),
      Homework.TWIST_VALUES.strip().replaceAll(",\\s", "|"),
      "B3 C3 B2 = 1"),
  CHECK_VALUES_WITH_CHANCE(
      a -> Check.values(DICE, a),
      "M = @23/2|C1 = @23/2|C2 = @19/2|C3 = @19/2|" + On.DICE_LEAVES,
      "M = 11"),
  CHECK_VALUES_TO_A_DEPTH(
      a -> Check.values(On.SHALLOW, a), On.innerValues(On.SHALLOW), "root = 99"),
  CHECK_BEST_MOVE(a -> Check.bestMove(DICE, a), "reroll 3", "keep"),
  CHECK_BEST_MOVE_BY_NUMBER(a -> Check.bestMove(Tree.max(1, 5, 2), a), "2", "3"),
  CHECK_BEST_ORDER(a -> Check.bestOrder(TWIST, a), "B3, C3, B2", "B2, B3, C3"),
  CHECK_PRUNED(a -> Check.pruned(TEXTBOOK, a), "L5|L6", "L4"),
  CHECK_PRUNED_OF_MANY(a -> Check.pruned(On.WIDE, a), "L3|L5|L8|L9|L10", "L2"),
  CHECK_PRUNED_IN_AN_ORDER(a -> Check.pruned(TEXTBOOK, "1, 3, 2", a), "L5|L6", "L4"),
  CHECK_CUTS(a -> Check.cuts(TWIST, a), "C3: @-4 >= @-4|B2: @-4 >= @-4", "C3: -1 >= -4"),
  CHECK_TREE(a -> Check.tree(TWIST, a), Homework.TWIST_TREE, "min(1, 2, 3)"),
  CHECK_SHAPE(
      a -> Check.shape(TWO_DICE, a),
      "max: 4 children; chance: 16 children, 1/16 each",
      "max: 4 children"),
  CHECK_SELECTION(a -> Check.selection("a: 60/79, b: 1/10, c: 2/11", 1.5, a), "c", "a"),
  CHECK_COUNTS(a -> Check.counts(On.PLAYOUTS, 2, a), "root: 4/2|left: 4/2|q: 2/1", "root: 5/2"),
  CHECK_COUNT(a -> Check.count(Queens.board("2411"), a), "@1", "2"),
  CHECK_CLIMB(a -> Check.climb(START, a), "1411", "1211"),
  CHECK_LAST_STEP(a -> Check.lastStep(Queens.board("3141"), a), "3142", "3143"),
  CHECK_LOCAL_MINIMUM(a -> Check.localMinimum(FOUR, a), "3421", "2411"),
  CHECK_BEAM_ROUNDS(
      a -> Check.beamRounds(List.of(START, Queens.board("3421")), 2, a, "1421, 2421"),
      "1411|1141|1421|2421",
      "2111"),
  CHECK_LAST_ROUND(a -> Check.lastRound(START, "3421", 2, LISTED, a), "1421|2421", "1411"),
  CHECK_PARENTS(
      a -> Check.parents(GENERATION, "2411 3313", a), "B1 = @1|B2 = @4|Total = @5", "B1 = 2"),
  CHECK_CHILDREN(a -> Check.children(GENERATION, a), "2413|3311|3313|3313|3311|2413", "2414"),
  CHECK_BEST_TWO(a -> Check.bestTwo(GENERATION, CHILDREN, a), "2413|3311", "3313"),
  EXAM_PRUNES(a -> Exam.prunes(On.X, "Y", a), "x <= @3", "x <= 5"),
  EXAM_IS_BEST(a -> Exam.isBest(On.P, "bold", a), "p >= @1/3", "p <= 1/3"),
  EXAM_IS_ONLY_BEST(a -> Exam.isOnlyBest(On.X, "b", a), "x > @3", "x >= 3"),
  EXAM_PRUNES_OF_SEVERAL(a -> Exam.prunes(On.LETTERS, "Z", a), "Q <= min(P, @6)", "Q <= P"),
  EXAM_PRUNES_NOTHING(a -> Exam.prunesNothing(On.LETTERS, a), "P < Q or Q > @6", "P < Q"),
  EXAM_IS_BEST_OF_SEVERAL(a -> Exam.isBest(On.LETTERS, "b", a), "P <= Q and P <= @5", "P <= Q"),
  EXAM_IS_ONLY_BEST_OF_SEVERAL(a -> Exam.isOnlyBest(On.LETTERS, "b", a), "P < min(Q, @5)", "P < Q"),
  EXAM_SELECTED(
      a -> Exam.selected(MonteCarlo.parse("67/9 (a: 40/5 (a1: 21/3, a2: 9/1), b: 27/4)", 2), a),
      "a -> a2",
      "a1"),
  EXAM_STRINGS(
      a -> Exam.strings(GenePool.parse("00110 11100").cross(2), a), "00100|11110", "00110"),
  CONSTRAINT_CHECK_DOMAINS(
      a -> ConstraintCheck.domains(ArcConsistency.enforce(On.CHAIN).keep("B", 2), a),
      "A = {1}|B = {2}|C = {3, 4}",
      "A = {1, 2}"),
  CONSTRAINT_CHECK_BEST_NEIGHBOUR(
      a -> ConstraintCheck.bestNeighbour(On.CHAIN.state("1 1 3"), a), "B = 2", "B = 4"),
  CONSTRAINT_CHECK_CUTSET(a -> ConstraintCheck.cutset(On.MAP, a), "SA", "NT"),
  EXAM_ROOT_VALUE(
      a -> Exam.rootValue(On.CLAMPED, a),
      "@6 if x <= @6|x if 6 < x <= @10|@10 if x > @10",
      "5 if x <= 6"),
  EXAM_PRUNABLE(a -> Exam.prunable(WhatIf.prunable(On.WIDE), a), "L3|L5|L8|L9|L10", "L2"),
  EXAM_EVALUATED(a -> Exam.evaluated(On.SEARCH, a), "L1|L2|L3|L5|L6", "L4"),
  EXAM_PRUNED(a -> Exam.pruned(AlphaBeta.solve(TEXTBOOK.withLetters()), a), "L5|L6", "L4"),
  EXAM_WINDOWS(
      a -> Exam.windows(On.SEARCH, a),
      "A: (-inf, inf) -> (@5, inf)|B: (-inf, inf) -> (-inf, @3)|C: (@3, inf) -> (@3, inf)|D: (@3, inf) -> (@3, @5)",
      "A: (-inf, inf) -> (4, inf)"),
  EXAM_WINDOWS_OF_A_DEEP_TREE(
      a -> Exam.windows(On.DEEP, a),
      "A: (-inf, inf) -> (5, inf)|B: (5, inf) -> (5, 2)|C: (5, inf) -> (5, inf)",
      "A: (-inf, inf) -> (4, inf)"),
  EXAM_BOUNDS(a -> Exam.bounds(On.SEARCH, a), "A = @5|B = @3|C <= @2|D = @5", "A = 3"),
  EXAM_VALUES(a -> Exam.values(On.SLOPPY, a), "A = @29/4|B = @21/4|C = @5/2|D = @29/4", "A = 7"),
  EXAM_PAYOFFS(
      a -> Exam.payoffs(MaxN.solve(On.VECTORS), a),
      "A = (@7, @9, @5)|B = (@7, @9, @5)|D = (@7, @9, @5)",
      "A = (0, 0, 0)"),
  EXAM_LOCAL_OPTIMA(a -> Exam.localOptima(On.HILLS, a), "A|G|H", "C"),
  EXAM_BASIN(a -> Exam.basin(On.HILLS.steepest(), "E", a), "D|E|F", "C"),
  EXAM_SUCCESS(a -> Exam.success(On.HILLS.steepest(), a), "@1/3", "2/9"),
  EXAM_RESTARTS(a -> Exam.restarts(On.HILLS.steepest(), a), "@2", "3"),
  EXAM_ACCEPTANCE(a -> Exam.acceptance(Acceptance.of(3, 4), a), "e^(-3/4)", "0.75"),
  EXAM_ACCEPTANCE_WHEN_COLD(a -> Exam.acceptance(Acceptance.of(5, 1), a), "0.0067", "0.0068"),
  EXAM_ROULETTE(a -> Exam.roulette(Roulette.of(8, 2, 6, 4), a), "@2/5|@1/10|@3/10|@1/5", "1/2"),
  PATH_CHECK_EXPANDED(a -> PathCheck.expanded(PathSearch.aStar(), On.ROADS, a), "S|B|A|B", "A"),
  PATH_CHECK_PATH(
      a -> PathCheck.path(PathSearch.aStar(), On.ROADS, a), "S -> A -> B -> G", "S, B, G"),
  PATH_CHECK_COST(a -> PathCheck.cost(PathSearch.aStar(), On.ROADS, a), "@8", "9"),
  PATH_CHECK_FRONTIER(
      a -> PathCheck.frontier(PathSearch.aStar(), On.ROADS, 2, a), "A = @7|G = @9", "A = 1"),
  PATH_CHECK_FRONTIER_OF_A_QUEUE(
      a -> PathCheck.frontier(PathSearch.breadthFirst(), On.ROADS, 2, a), "B|G", "A"),
  PATH_CHECK_ADMISSIBLE_VALUES(
      a -> PathCheck.admissibleValues(On.ROADS, "B", a), "h(B) <= @5", "h <= 4"),
  PATH_CHECK_CONSISTENT_VALUES(
      a -> PathCheck.consistentValues(On.ROADS, "B", a), "@4 <= h <= @5", "h <= 5"),
  CONSTRAINT_CHECK_FORWARD_CHECKING(
      a -> ConstraintCheck.forwardChecking(On.MAP, "WA = red", a),
      "NT = {green, blue}|SA = {green, blue}",
      "NT = {green}"),
  CONSTRAINT_CHECK_ARC_CONSISTENCY(
      a -> ConstraintCheck.arcConsistency(Csp.parse("A, B, C in 1..4; A < B; B < C"), a),
      "A = {1, 2}|B = {2, 3}|C = {3, 4}",
      "A = {1}"),
  CONSTRAINT_CHECK_ARC_CONSISTENCY_THAT_FAILS(
      a -> ConstraintCheck.arcConsistency(Csp.parse("A, B, C in 1..2; A < B; B < C"), a),
      "B = {}",
      "B = {2}"),
  CONSTRAINT_CHECK_NEXT_VARIABLE(
      a ->
          ConstraintCheck.nextVariable(
              Backtracking.forwardChecking().mrv().degree(), On.MAP, "WA = red", a),
      "SA",
      "Q"),
  CONSTRAINT_CHECK_NEXT_VALUE(
      a ->
          ConstraintCheck.nextValue(
              Backtracking.forwardChecking().lcv(), On.MAP, "WA = blue, NT = green", "Q", a),
      "blue",
      "red");

  /** The problems that are not in {@link Homework}. */
  private static final class On {
    static final String DICE_LEAVES =
        "L1 = 11|L2 = 10|L3 = 10|L4 = 11|L5 = 15|L6 = 8|L7 = 9|L8 = 10|L9 = 11|L10 = 8|L11 = 9|L12 = 10|L13 = 11";
    static final Tree SHALLOW =
        Tree.of(TicTacTwist.of("2 5 2 / 5 1 5 / 2 5 2", "X.. / X.O / OOX", 'O'), 2).withNames();
    static final Tree WIDE =
        Tree.parse("max(5, min(1, 9), min(2, 9), 0, min(3, 9, 9, 9))").withLetters();
    static final Tree SMALL = Tree.parse("max(min(3, 12), min(2, 4), min(14, 5))").withLetters();
    static final Derivation SEARCH = AlphaBeta.solve(SMALL);
    static final Derivation DEEP =
        AlphaBeta.solve(Tree.parse("A = max(5, B = min(C = max(1, 2), 9))"));
    static final Matchup SLOPPY =
        Matchup.of(SMALL, Policy.bestReply(), Policy.minimax().orRandom(0.5));
    static final VectorTree VECTORS =
        VectorTree.parse("A = p1(B = p2(D = p3((7, 9, 5), (0, 0, 0))))");
    static final WhatIf X =
        WhatIf.leaf(Tree.parse("max(a: min(3, 12), b: min(X = 2, Y = 4))"), "X");
    static final WhatIf P =
        WhatIf.probability(Tree.parse("max(safe: 4, bold: C = chance(10, 1))"), "C");
    static final UnknownLeaves LETTERS = UnknownLeaves.parse("max(a: min(6, P), b: min(Q, Z = 5))");
    static final Csp CHAIN = Csp.parse("A, B, C in 1..4; A < B < C");
    static final WhatIf CLAMPED = WhatIf.leaf(Tree.parse("max(6, min(X = 0, 10))"), "X");
    static final MonteCarlo PLAYOUTS =
        MonteCarlo.solve(
            Tree.parse("max(left: min(q: 2, p: 1))"),
            2,
            1,
            (node, dice) -> node.children().get(0),
            new Random(1));
    static final Graph ROADS = PathAnswersTest.ROADS;
    static final Landscape HILLS = Landscape.parse("4 2 5 5 8 3 6 6 1");
    static final Csp MAP =
        Csp.parse(
            "WA, NT, Q, NSW, V, SA, T in {red, green, blue}; alldiff(WA, NT, SA); alldiff(Q, NSW, SA); NT != Q; NSW != V; V != SA");

    static String innerValues(Tree tree) {
      Derivation truth = Expectiminimax.solve(tree);
      return String.join(
          "|",
          tree.nodes().stream()
              .filter(node -> !node.isLeaf())
              .map(node -> node + " = " + truth.valueOf(node).orElseThrow())
              .toList());
    }
  }

  private final Function<String, View> check;
  final List<String> rightItems;
  final String wrongItem;

  TypedCheck(Function<String, View> check, String right, String wrongItem) {
    this.check = check;
    this.rightItems = List.of(right.split("\\|"));
    this.wrongItem = wrongItem;
  }

  @SuppressWarnings("NullAway") // an answer cell that was never run holds null
  Verdict on(@Nullable String answer) {
    return Reply.verdict(() -> check.apply(answer));
  }
}
