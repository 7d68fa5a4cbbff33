package plyground.marking;

import java.util.List;
import java.util.Map;

/**
 * One notebook to mark, as the tools send it.
 *
 * @param imports what {@code setup.jsh} imports
 * @param cells in the order of Run All
 * @param skipped the cells that a tag leaves out. They only lend a declaration that is missed
 * @param blanks the answer cells as they were handed out, which lend one last of all
 * @param solutions the key's cells that students lack, which lend declarations to hidden tests
 * @param answers the key's answer cells, with their solutions
 * @param handedOut all the text that students were given
 * @param hiddenFiles the files in the folder that only the key's code may read
 * @param seconds for one cell. It is turned into steps
 * @param allowsSolvers whether the answers are the key's own, which may call the library's solvers
 * @param lost why each place ended an earlier worker. Those places are not run again
 */
record Job(
    List<String> imports,
    List<Cell> cells,
    List<String> skipped,
    List<String> blanks,
    List<String> solutions,
    List<String> answers,
    String handedOut,
    List<String> hiddenFiles,
    double seconds,
    boolean allowsSolvers,
    Map<String, String> lost) {

  enum Role {
    GIVEN,
    STUDENT,
    CHECK
  }

  /**
   * One cell. The fields from {@code part} on are for a check, and else empty.
   *
   * @param name what a message calls it, such as "Answer 3.1"
   * @param visible the check without its hidden tests
   * @param standIn right versions of this part's methods, to try the later parts with
   * @param allowed what the student's code may call for this check, beyond the usual
   * @param isAnswered whether the student has written anything for this part
   */
  record Cell(
      Role role,
      String name,
      String source,
      String part,
      String visible,
      String standIn,
      List<String> allowed,
      boolean isAnswered) {}
}
