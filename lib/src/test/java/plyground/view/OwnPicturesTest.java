package plyground.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import plyground.adversarial.Agent;
import plyground.adversarial.Match;
import plyground.game.Player;
import plyground.game.Position;
import plyground.game.Tree;

class OwnPicturesTest {
  interface Heap<P extends Heap<P>> extends Position<P, Integer> {
    int stones();

    default boolean isOver() {
      return stones() == 0;
    }

    default List<Integer> moves() {
      return List.of(1);
    }

    default double utility() {
      return 1;
    }
  }

  record Boxed(int stones, Player toMove) implements Heap<Boxed>, Drawable {
    public Boxed play(Integer taken) {
      return new Boxed(stones - 1, toMove.opponent());
    }

    public Picture picture() {
      return BoardPicture.of(1, 3, (row, column) -> column == 1 ? null : "<" + stones + ">")
          .owned(toMove, (row, column) -> column == 0);
    }
  }

  record Painted(int stones, Player toMove) implements Heap<Painted>, View {
    public Painted play(Integer taken) {
      return new Painted(stones - 1, toMove.opponent());
    }

    public String html() {
      return "<div><svg width='40' height='40'><rect width='40' height='40' fill='#ff00ff'/></svg></div>";
    }
  }

  private static <P extends Heap<P>> List<Picture> everywhere(P start) {
    return List.of(
        Picture.of(start),
        Picture.of(Tree.of(start, 1)),
        Picture.of(Match.play(start, Agent.alphaBeta(), Agent.alphaBeta(), new Random(1))));
  }

  @Test
  void aBoardOfCellsShowsEverywhereWithItsTextAsText() {
    assertThat(everywhere(new Boxed(3, Player.MAX)))
        .allSatisfy(picture -> assertThat(picture.svg()).containsPattern(">&lt;\\d&gt;</text>"));
  }

  @Test
  void aBoardReadsAsTextWithItsGapsAndItsCaption() {
    BoardPicture board =
        BoardPicture.of(2, 3, (row, column) -> column == 1 ? null : row == 0 ? "X" : "");

    assertThat(board.caption("O to move")).hasToString("X   X\n.   .\nO to move");
  }

  @Test
  void anOwnSvgShowsEverywhereAndInAPng() throws IOException {
    for (Picture picture : everywhere(new Painted(3, Player.MAX))) {
      assertThat(picture.svg()).contains("<image");
      BufferedImage png = ImageIO.read(new ByteArrayInputStream(picture.png()));
      assertThat(png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth()))
          .contains(0xffff00ff);
    }
  }
}
