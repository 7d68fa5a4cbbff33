package plyground.local;

/** Why a local search ended. */
public enum Stop {
  /** It reached a solution. */
  SOLVED,
  /** No successor is better. */
  LOCAL_MINIMUM,
  /** The best successors are only as good, and it has taken all the sideways moves it may. */
  OUT_OF_SIDEWAYS_MOVES,
  /** It was stuck again after its last restart. */
  OUT_OF_RESTARTS,
  /** Its steps, its budget of evaluations or its cooling schedule came to an end. */
  OUT_OF_STEPS
}
