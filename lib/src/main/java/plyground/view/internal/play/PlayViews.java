package plyground.view.internal.play;

import plyground.adversarial.Match;
import plyground.adversarial.Tournament;
import plyground.problems.connect.ConnectEvaluation;
import plyground.problems.connect.ConnectK;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;

/** The views of Connect k, matches and tournaments. */
public final class PlayViews implements TopicViews {
  @Override
  public void register(Gallery gallery) {
    gallery.addScene(ConnectK.class, ConnectScenes::board);
    gallery.addThumbnail(ConnectK.class, ConnectScenes::thumbnail);
    gallery.addMarked(ConnectK.class, ConnectScenes::marked);
    gallery.addScene(ConnectEvaluation.class, EvaluationScene::of);
    gallery.addScene(Match.class, MatchScenes::scene);
    gallery.addAnimation(Match.class, MatchScenes::animation);
    gallery.addView(Tournament.class, TournamentTables::of);
    MatchScenes.addBoard(ConnectK.class, ConnectScenes::match);
  }
}
