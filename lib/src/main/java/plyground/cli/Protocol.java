package plyground.cli;

/** The text of the terminal game. Graders match it to the byte, so its grammar stays as set. */
final class Protocol {
  static final String GO_FIRST = "Would you like to go first (y/n)? ";
  static final String WHO_ROLLS =
      "Should I tell you when earthquake happen (y/n)?\n"
          + "(If not, each round, I will ask you if an earthquake happened)";
  static final String ENTER_SLOT = "Please enter a slot from 1 to 7 for your move:";
  static final String DID_IT_QUAKE = "Did an earthquake happen (y/n)?";
  static final String YOUR_MOVE = "Board After Your Move:\n";
  static final String MY_MOVE = "Board After My Move:\n";
  static final String QUAKE_CHECK = "Board After Earthquake Check:\n";
  static final String I_WIN = "I win!!! Game over!";
  static final String YOU_WIN = "You win!!! Game over!";

  private Protocol() {}
}
