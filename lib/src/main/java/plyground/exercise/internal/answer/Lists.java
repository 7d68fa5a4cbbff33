package plyground.exercise.internal.answer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import plyground.core.internal.Interrupts;
import plyground.exercise.internal.answer.TypedList.Item;

/**
 * Reads a list of any part. A comma or a space may part two items or lie inside one: compare "L1,
 * L2" with "L1, L2 = 3". So every way to part the list has a cost, and the cheapest is taken. An
 * unreadable item costs far more than anything else.
 *
 * @param item reads one item, which gives several values if it is a range
 * @param hasArrows whether "a -> b" is two items
 * @param hasWords whether an item is one word, so that an unreadable word spoils no neighbour
 */
public record Lists<T>(Part<List<T>> item, boolean hasArrows, boolean hasWords) {
  private static final int CROSSED_SEPARATOR = 2;
  private static final int BRACKETS = 2;
  private static final int PARTED_WITHOUT_SEPARATOR = 4;
  private static final int REMARK = 5;
  private static final long FAULT = 100_000;
  private static final long NO_WAY = Long.MAX_VALUE / 2;

  /**
   * These bound the work. The longer a list is, the fewer gaps one item may hold. An item with no
   * separator in it may hold any number.
   */
  private static final int MOST_PIECES = 10_000;

  private static final int MOST_GAPS = 32;
  private static final int MOST_TOKENS = 250;
  private static final int MOST_FAULTS = 60;

  private static final Set<String> NOTHING =
      Set.of("none", "nothing", "empty", "∅", "ø", "no cut", "no cuts", "empty set");

  private static final Pattern ALL =
      Pattern.compile("everything|(?:all|every)(?: the)?(?: leaf| leaves| values?)?");

  /** The cheapest way to read up to some gap: its last items, and the way to where they start. */
  private record Way<T>(long cost, List<Item<T>> items, @Nullable Way<T> before) {
    Way<T> then(long more, List<Item<T>> next) {
      return new Way<>(cost + more, next, this);
    }

    boolean isHopeless() {
      return cost > MOST_FAULTS * FAULT && cost < NO_WAY;
    }
  }

  public static <T> Lists<T> of(Part<T> part) {
    return new Lists<>(part.map(List::of), false, false);
  }

  /** A list of names, in which "L8-L10" is a range. */
  public static <T> Lists<T> of(Part<T> part, Names<T> ranges) {
    return new Lists<>(part.map(List::of).or(ranges.range()), false, false);
  }

  public Lists<T> inOrder() {
    return new Lists<>(item, true, hasWords);
  }

  public Lists<T> ofWords() {
    return new Lists<>(item, hasArrows, true);
  }

  /** The list that an answer holds. "none" is the empty list. */
  public TypedList<T> read(@Nullable String typed) {
    Span span = Answer.span(typed);
    TypedList<T> list = read(span);
    Part<Span> nothing = Part.of("", words -> Optional.of(words).filter(Lists::isNothing));
    boolean isNone = list.values().isEmpty() && Remarks.around(nothing, span).isPresent();
    return isNone ? TypedList.empty() : list;
  }

  /** This list as a part of something larger. It is read only if all its items are. */
  public Part<List<T>> whole() {
    return new Part<>(
        span ->
            read(span).whole().or(() -> Optional.of(List.<T>of()).filter(none -> isNothing(span))),
        span -> read(span).faults().stream().findFirst().orElseGet(() -> item.fault(span)));
  }

  /** Reads "all" or "all except a, b", and gives the exceptions. */
  public Part<List<T>> exceptions() {
    return new Part<>(
        span -> {
          int but = span.find("except", "but");
          if (!ALL.matcher(String.join(" ", (but < 0 ? span : span.to(but)).trimmed().words()))
              .matches()) {
            return Optional.empty();
          }
          return but < 0
              ? Optional.of(List.of())
              : whole().read(span.from(but + (span.is(but + 1, "for") ? 2 : 1)));
        },
        item::fault);
  }

  private static boolean isNothing(Span span) {
    return NOTHING.contains(String.join(" ", span.inside().words()));
  }

  TypedList<T> read(Span span) {
    List<Gap> gaps = Gap.in(span, hasArrows);
    if (gaps.size() == 1) {
      return new TypedList<>(List.of(unreadable(span)));
    }
    List<Way<T>> ways = new ArrayList<>(List.of(new Way<>(0, List.of(), null)));
    for (int end = 1; end < gaps.size(); end++) {
      Interrupts.check();
      ways.add(cheapestWay(span, gaps, ways, end));
      if (ways.get(end).isHopeless()) {
        return new TypedList<>(List.of(unreadable(span)));
      }
    }
    List<Item<T>> items = new ArrayList<>();
    for (Way<T> way = ways.get(gaps.size() - 1); way != null; way = way.before) {
      items.addAll(0, way.items);
    }
    return new TypedList<>(joinFaults(items).stream().map(this::explained).toList());
  }

  /**
   * An unreadable piece is one item with the piece before it, if that leaves a bracket open, as in
   * "{1,2,3", or if the two are a hedge, as in "A = 3 or 4".
   */
  private List<Item<T>> joinFaults(List<Item<T>> items) {
    List<Item<T>> joined = new ArrayList<>();
    for (Item<T> next : items) {
      Item<T> last = joined.isEmpty() ? next : joined.get(joined.size() - 1);
      Span both = last.place().through(next.place());
      boolean isHedge = both.from(last.place().size()).is(0, "or");
      boolean isOne =
          next.value().isEmpty()
              && !joined.isEmpty()
              && (isHedge || (last.value().isEmpty() && last.place().leavesOpen()));
      if (isOne) {
        joined.remove(last);
      }
      joined.add(isOne ? gap(both) : next);
    }
    return joined;
  }

  private Way<T> cheapestWay(Span span, List<Gap> gaps, List<Way<T>> ways, int end) {
    Gap last = gaps.get(end);
    long cost = last.kind() == Gap.Kind.SEPARATOR ? 0 : PARTED_WITHOUT_SEPARATOR;
    Way<T> best = new Way<>(NO_WAY, List.of(), null);
    boolean hasCrossed = false;
    int reach = Math.max(2, Math.min(MOST_GAPS, MOST_PIECES / gaps.size()));
    for (int start = end - 1; start >= 0 && (end - start <= reach || !hasCrossed); start--) {
      Gap first = gaps.get(start);
      Way<T> before = ways.get(start);
      Span piece = span.slice(first.to(), last.from());
      boolean isApart = first.kind() != Gap.Kind.SPACE && last.kind() != Gap.Kind.SPACE;
      if (!hasCrossed && (isApart || (hasWords && end - start <= reach))) {
        // Of two faults, the shorter is better: it leaves more to be read.
        best = cheaper(best, before.then(cost + FAULT + 10L * piece.size(), List.of(gap(piece))));
      }
      if (before.cost + cost < best.cost && (isApart || end - start <= reach)) {
        best = cheaper(best, readPiece(before, cost, piece).orElse(best));
        Span bare = withoutFillers(piece, start == 0, end == gaps.size() - 1);
        best = cheaper(best, readBare(before, cost, piece, bare).orElse(best));
      }
      hasCrossed |= first.kind() != Gap.Kind.SPACE;
      cost += first.kind() == Gap.Kind.SEPARATOR ? CROSSED_SEPARATOR : 0;
    }
    return best;
  }

  private Optional<Way<T>> readBare(Way<T> before, long cost, Span piece, Span bare) {
    return bare.size() < piece.size() && !item.reads(piece)
        ? readPiece(before, cost + REMARK, bare)
        : Optional.empty();
  }

  /** "first" and "finally" add nothing only where the item stands first or last anyway. */
  private static Span withoutFillers(Span piece, boolean isFirst, boolean isLast) {
    IntPredicate isFiller =
        i ->
            piece.is(i, "only", "just")
                || (isFirst && piece.is(i, "first", "firstly") && !piece.isNumber(i + 1))
                || (isLast && piece.is(i, "finally", "lastly"))
                || (isLast && piece.is(i, "last") && !piece.isNumber(i + 1));
    int last = piece.size() - 1;
    return piece.slice(isFiller.test(0) ? 1 : 0, isFiller.test(last) ? last : last + 1);
  }

  /** One item, or an item with a remark, or a list in brackets. */
  private Optional<Way<T>> readPiece(Way<T> before, long cost, Span piece) {
    Optional<Span> small = Optional.of(piece).filter(any -> piece.size() <= MOST_TOKENS);
    return small
        .flatMap(item::read)
        .map(values -> before.then(cost, placed(piece, values)))
        .or(
            () ->
                small
                    .flatMap(any -> Remarks.inList(item, piece))
                    .map(values -> before.then(cost + costOfRemark(piece), placed(piece, values))))
        .or(
            () ->
                inBrackets(piece)
                    .map(
                        list ->
                            before.then(cost + costOfHeading(piece) + costOf(list), list.items())));
  }

  private Optional<TypedList<T>> inBrackets(Span piece) {
    Span group = Remarks.withoutHeading(item, piece);
    if (!group.isGroup() || (group.size() < piece.size() && group.size() == 2)) {
      return Optional.empty();
    }
    return group.size() == 2
        ? Optional.of(TypedList.empty())
        : Optional.of(read(group.inside())).filter(list -> !list.values().isEmpty());
  }

  /** A reason takes in a later entry only if that could not be read by itself. */
  private static long costOfRemark(Span piece) {
    return REMARK + FAULT / 2 * Remarks.entriesInReason(piece) + costOfHeading(piece);
  }

  /** Each word of a heading costs more than to read it as an item, so a heading swallows none. */
  private static long costOfHeading(Span piece) {
    Span heading = piece.to(piece.find(":", "="));
    return REMARK * heading.topLevel().filter(i -> Gap.isSpace(heading, i)).count();
  }

  private static long costOf(TypedList<?> inBrackets) {
    return BRACKETS + FAULT * inBrackets.faults().size();
  }

  private static <T> Way<T> cheaper(Way<T> one, Way<T> other) {
    return other.cost < one.cost ? other : one;
  }

  private static <T> List<Item<T>> placed(Span place, List<T> values) {
    return values.stream().map(value -> new Item<>(place, Optional.of(value), null)).toList();
  }

  /** An unreadable item. It is explained only if it is on the cheapest way. */
  private Item<T> gap(Span place) {
    return new Item<>(place, Optional.empty(), null);
  }

  private Item<T> explained(Item<T> one) {
    return one.value().isEmpty() && one.fault() == null ? unreadable(one.place()) : one;
  }

  private Item<T> unreadable(Span place) {
    Fault fault =
        place.leavesOpen() ? new Fault(place, "A bracket is never closed.") : item.fault(place);
    return new Item<>(place, Optional.empty(), fault);
  }
}
