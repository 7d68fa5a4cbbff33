package plyground.adversarial;

import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import plyground.game.Position;

/** An agent made of a name and a function that returns a move or a {@link Decision}. */
record NamedAgent<P extends Position<?, ?>>(String name, BiFunction<P, RandomGenerator, ?> choose)
    implements Agent<P> {
  @Override
  public Object move(P position) {
    return decide(position).move();
  }

  @Override
  public Decision decide(P position, RandomGenerator random) {
    return CheckedAgent.decide(name, position, () -> choose.apply(position, random));
  }

  @Override
  public Agent<P> named(String other) {
    return Agent.of(other, choose);
  }

  @Override
  public String toString() {
    return name;
  }
}
