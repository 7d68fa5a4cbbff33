package plyground.view;

/** A picture that is drawn only when it is shown or saved. */
abstract class ScenePicture implements Picture, Drawable {
  @Override
  public String svg() {
    return picture().svg();
  }

  @Override
  public byte[] png() {
    return picture().png();
  }

  @Override
  public String tikz() {
    return picture().tikz();
  }
}
