package plyground.view;

import java.nio.file.Path;
import java.util.Locale;
import plyground.core.BadInputException;
import plyground.core.internal.UserFiles;
import plyground.view.internal.Gallery;

/** A drawing or a chart, which can be saved for your own slides. */
public interface Picture extends View {
  /** The picture of a tree, a derivation, a board or any other result that has one. */
  static Picture of(Object result) {
    return Gallery.ALL.picture(result);
  }

  /** The picture as an SVG document. */
  String svg();

  /** The picture as a PNG file's bytes. */
  byte[] png();

  /** Saves as SVG or PNG, by the ending of the name. A failure leaves an existing file intact. */
  default Path save(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".svg")) {
      UserFiles.write(file, svg());
    } else if (name.endsWith(".png")) {
      UserFiles.write(file, out -> out.write(png()));
    } else {
      throw new BadInputException(
          "A picture's name must end in .svg or .png, unlike " + file + ".");
    }
    return file;
  }
}
