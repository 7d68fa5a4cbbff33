package plyground.view.internal.montecarlo;

import plyground.adversarial.MonteCarlo;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;

/** The views of Monte Carlo tree search on a typed tree. */
public final class MonteCarloViews implements TopicViews {
  @Override
  public void register(Gallery gallery) {
    gallery.addScene(MonteCarlo.class, search -> CountTrees.finished(search).scene());
    gallery.addPicture(MonteCarlo.class, CountTrees::picture);
    gallery.addAnimation(MonteCarlo.class, PlayoutAnimation::of);
  }
}
