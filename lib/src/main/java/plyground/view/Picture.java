package plyground.view;

import java.nio.file.Path;
import java.util.Locale;
import plyground.core.BadInputException;
import plyground.core.internal.UserFiles;
import plyground.view.internal.Gallery;

/** A drawing or a chart, which can be saved for your own slides and papers. */
public interface Picture extends View {
  /** The picture of a tree, a derivation, a board or any other result that has one. */
  static Picture of(Object result) {
    return Gallery.ALL.picture(result);
  }

  /** The picture as an SVG document. */
  String svg();

  /** The picture as a PNG file's bytes. */
  byte[] png();

  /** The picture as TikZ, to {@code \input} in LaTeX. Only what the kit draws has this form. */
  default String tikz() {
    throw new BadInputException(
        "Only pictures that the kit draws can be saved as TikZ. Save this one as .png or .svg.");
  }

  /**
   * Saves as .svg, .png or .tex, by the name's ending. A failure leaves an existing file intact.
   */
  default Path save(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".svg")) {
      UserFiles.write(file, svg());
    } else if (name.endsWith(".png")) {
      UserFiles.write(file, out -> out.write(png()));
    } else if (name.endsWith(".tex")) {
      UserFiles.write(file, tikz());
    } else {
      throw new BadInputException(
          "A picture's name must end in .svg, .png or .tex, unlike " + file + ".");
    }
    return file;
  }
}
