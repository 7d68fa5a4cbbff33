package plyground.view.internal.exam;

import plyground.adversarial.AlphaBetaTable;
import plyground.adversarial.IterativeDeepening;
import plyground.adversarial.Matchup;
import plyground.adversarial.Prunable;
import plyground.adversarial.UnknownLeaves;
import plyground.adversarial.VectorDerivation;
import plyground.adversarial.WhatIf;
import plyground.game.VectorTree;
import plyground.view.internal.Gallery;
import plyground.view.internal.TopicViews;
import plyground.view.internal.tree.TreeViews;

/** The views of unknowns, trees of vectors, and the variants of the tree searches. */
public final class ExamViews implements TopicViews {
  @Override
  public void register(Gallery gallery) {
    gallery.addScene(WhatIf.class, WhatIfScenes::plot);
    gallery.addView(WhatIf.class, WhatIfScenes::view);
    gallery.addScene(UnknownLeaves.class, WhatIfScenes::question);
    gallery.addScene(Prunable.class, VariantViews::scene);
    gallery.addView(Prunable.class, VariantViews::view);
    gallery.addScene(VectorTree.class, tree -> VectorScenes.board(tree).scene());
    gallery.addScene(
        VectorDerivation.class,
        run -> VectorScenes.solved(VectorScenes.board(run.tree()), run).scene());
    gallery.addView(VectorDerivation.class, run -> TreeViews.captioned(run, run.toString()));
    gallery.addAnimation(VectorDerivation.class, VectorScenes::animation);
    gallery.addScene(IterativeDeepening.class, VariantViews::scene);
    gallery.addView(IterativeDeepening.class, VariantViews::view);
    gallery.addAnimation(IterativeDeepening.class, VariantViews::animation);
    gallery.addView(AlphaBetaTable.class, VariantViews::view);
    gallery.addScene(Matchup.class, VariantViews::scene);
    gallery.addView(Matchup.class, matchup -> TreeViews.captioned(matchup, matchup.toString()));
  }
}
