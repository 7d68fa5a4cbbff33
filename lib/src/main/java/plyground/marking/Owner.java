package plyground.marking;

/** Whose code a snippet is. */
enum Owner {
  /** It passes through the {@link Gate}. */
  STUDENT,
  /** The key's code that students have too. Their code may call it. */
  GIVEN,
  /** The key's solutions and hidden tests. No student's code may reach it. */
  SECRET
}
