package plyground.view;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import plyground.adversarial.AlphaBeta;
import plyground.adversarial.MonteCarlo;
import plyground.adversarial.Star1;
import plyground.adversarial.WhatIf;
import plyground.constraint.ArcConsistency;
import plyground.constraint.Backtracking;
import plyground.constraint.Csp;
import plyground.core.BadInputException;
import plyground.exercise.Exam;
import plyground.game.Tree;
import plyground.local.HillClimbing;
import plyground.problems.connect.ConnectK;
import plyground.problems.queens.Queens;
import plyground.problems.tictactwist.TicTacTwist;

class TikzTest {
  private static final Tree TREE = Tree.parse("max(a: min(3, 12, 8), b: min(X = 2, 4, -6))");

  @TempDir Path folder;

  @Test
  void latexSetsEveryKindOfPictureWithinTheLine() throws IOException, InterruptedException {
    Tree dice = Tree.parse("max(chance(min(6, 7), min(7, 9)), chance(min(2, 7), min(3, 8)))");
    Tree twist = Tree.of(TicTacTwist.of("2 5 2 / 5 1 5 / 2 5 2", "X.. / X.O / OOX", 'O'));
    Csp queens = Queens.problem(4).asCsp();
    List<Picture> pictures =
        List.of(
            Picture.of(AlphaBeta.solve(TREE)),
            Picture.of(TREE),
            Exam.blank(WhatIf.leaf(TREE, "X")),
            Picture.of(twist),
            Stepper.of(Star1.solve(dice, 0, 10)).step(9),
            Stepper.of(MonteCarlo.solve(TREE, 5, new Random(1))).step(12),
            Stepper.of(Backtracking.forwardChecking().solve(queens)).step(9),
            Stepper.of(ArcConsistency.enforce(Csp.parse("A, B in 1..3; A < B"))).step(1),
            Picture.of(HillClimbing.steepest().run(Queens.problem(6), new Random(1))),
            Picture.of(ConnectK.empty(4, 4, 3).play(2)),
            Picture.of(
                Tree.max(
                    Tree.leaf(1).withLabel("\\end{x} $a_1^2$ 5% #&~"),
                    Tree.leaf(2).withLabel("<é|ß> -- \"q\" ?`"))));
    StringBuilder paper = new StringBuilder("\\documentclass{article}\\usepackage{tikz}");
    paper.append("\\begin{document}\n");
    for (int i = 0; i < pictures.size(); i++) {
      pictures.get(i).save(folder.resolve("figure" + i + ".tex"));
      paper.append("\\input{figure").append(i).append("}\n\n");
    }
    Files.writeString(folder.resolve("paper.tex"), paper.append("\\end{document}"));
    Process latex = startLatex();
    String log = new String(latex.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(log.lines().filter(line -> line.startsWith("!"))).isEmpty();
    assertThat(latex.waitFor()).isZero();
    assertThat(Files.readString(folder.resolve("paper.log"), ISO_8859_1))
        .doesNotContain("Overfull", "Missing character", "Warning");
  }

  private Process startLatex() throws IOException {
    try {
      return new ProcessBuilder("pdflatex", "-interaction=nonstopmode", "paper.tex")
          .directory(folder.toFile())
          .redirectErrorStream(true)
          .start();
    } catch (IOException missing) {
      assumeTrue(System.getenv("PLYGROUND_REQUIRE_ALL") != null, "Found no pdflatex.");
      throw missing;
    }
  }

  @Test
  void signsBecomeFormulasAndALabelStaysText() {
    assertThat(Picture.of(AlphaBeta.solve(TREE)).tikz())
        .contains("${\\leq}$\\ ${\\alpha}$\\ =\\ 3");
    assertThat(Picture.of(Tree.max(Tree.leaf(1).withLabel("\\input{x}"))).tikz())
        .doesNotContain("\\input{x}");
  }

  @Test
  void anImageIsRefusedAndLeavesNoFile() {
    Picture image = Picture.of(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB));
    assertThatThrownBy(() -> image.save(folder.resolve("image.tex")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(".png");
    assertThat(folder).isEmptyDirectory();
  }
}
