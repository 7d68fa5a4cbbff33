package plyground.view.internal.earthquake;

import plyground.problems.earthquake.Earthquake;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;
import plyground.view.internal.play.MatchScenes;

/** The views of Connect Earthquake. */
public final class EarthquakeViews implements TopicViews {
  @Override
  public void register(Gallery gallery) {
    gallery.addScene(Earthquake.class, EarthquakeScenes::board);
    gallery.addThumbnail(Earthquake.class, EarthquakeScenes::thumbnail);
    gallery.addMarked(Earthquake.class, EarthquakeScenes::marked);
    MatchScenes.addBoard(Earthquake.class, QuakeMatchScene::after);
  }
}
