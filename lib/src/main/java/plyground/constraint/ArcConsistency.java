package plyground.constraint;

import java.util.function.Predicate;
import plyground.core.internal.Interrupts;

/**
 * AC-3, from Russell and Norvig, 4th edition, section 6.2.2. The arc X → Y is consistent if each
 * value of X has a partner: a value of Y that satisfies the constraints between them. AC-3 removes
 * values without a partner until every arc is consistent, or a domain is empty.
 *
 * <p>With c constraints on two variables and d values in a domain, it takes O(c d³) time and O(c)
 * memory for its queue. Finding a partner in a constraint on k variables takes up to d^(k−1) tries.
 * In a formula it takes far fewer, since the ranges of its terms show early what cannot work.
 */
public final class ArcConsistency {
  private final DomainStore domains;
  private final CspRecorder log;
  private final ArcQueue queue;
  private final Predicate<Arc> mayJoinQueue;

  ArcConsistency(DomainStore domains, CspRecorder log, Predicate<Arc> mayJoinQueue) {
    this.mayJoinQueue = mayJoinQueue;
    this.domains = domains;
    this.log = log;
    this.queue = new ArcQueue(domains.network, log);
  }

  /**
   * Runs AC-3. The queue starts with every arc, in the order of declaration: A → B, A → C, B → A.
   */
  public static Propagation enforce(Csp csp) {
    return run("AC-3", new DomainStore(csp), csp.network().arcs);
  }

  /** Runs AC-3 from a given queue, such as "B -> C, A -> B" or "BC, AB". */
  public static Propagation enforce(Csp csp, String queue) {
    return run("AC-3", new DomainStore(csp), CspParser.arcs(csp, queue));
  }

  static Propagation run(String method, DomainStore domains, Arc[] queue) {
    CspRecorder log = CspRecorder.ofArcConsistency(domains);
    new ArcConsistency(domains, log, arc -> true).ac3(queue);
    return new Propagation(method, domains, log);
  }

  /** Removes values until every arc is consistent. False if a domain becomes empty. */
  boolean ac3(Arc[] arcs) {
    queue.clear();
    for (Arc arc : arcs) {
      addToQueue(arc); // unless it is waiting already, or need not be checked
    }
    log.started();
    while (!queue.isEmpty()) {
      Arc arc = queue.remove(); // X → Y, where arc.variable is X
      boolean hasLostValues = revise(arc); // X loses each value that has no partner in Y
      if (hasLostValues) {
        Interrupts.check(); // the notebook's stop button
        if (domains.isEmpty(arc.variable)) {
          log.revised(arc, true);
          return false;
        }
        for (Arc other : domains.network.into[arc.variable]) { // each Z → X
          if (!other.isReverseOf(arc)) { // Y → X is safe: the lost values had no partner in Y
            addToQueue(other); // a value of Z may have lost its only partner
          }
        }
      }
      log.revised(arc, hasLostValues);
    }
    return true;
  }

  /** For the arc X → Y, removes each value of X that has no partner in Y. True if any went. */
  boolean revise(Arc arc) {
    int x = arc.variable;
    boolean isRevised = false;
    for (int value = domains.first(x); value >= 0; value = domains.next(x, value)) {
      if (!arc.isSupported(value, domains)) {
        domains.remove(x, value);
        isRevised = true;
      }
    }
    return isRevised;
  }

  private void addToQueue(Arc arc) {
    if (!domains.isAssigned(arc.variable) && mayJoinQueue.test(arc)) {
      queue.add(arc);
    }
  }
}
