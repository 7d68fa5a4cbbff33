package plyground.constraint;

/** AC-3's queue: first in, first out, and an arc that is waiting already is not added again. */
final class ArcQueue {
  private final Arc[] ring;
  private final boolean[] isWaiting;
  private final CspRecorder log;
  private int head;
  private int size;

  ArcQueue(Network network, CspRecorder log) {
    ring = new Arc[network.arcs.length];
    isWaiting = new boolean[ring.length];
    this.log = log;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void add(Arc arc) {
    if (!isWaiting[arc.index]) {
      isWaiting[arc.index] = true;
      int tail = head + size++;
      ring[tail < ring.length ? tail : tail - ring.length] = arc;
      log.queued(arc);
    }
  }

  Arc remove() {
    Arc arc = ring[head];
    head = head + 1 < ring.length ? head + 1 : 0;
    size--;
    isWaiting[arc.index] = false;
    log.dequeued();
    return arc;
  }

  void clear() {
    while (!isEmpty()) {
      remove();
    }
  }
}
