package plyground.view.internal;

/**
 * The views of one problem or one family of algorithms. The gallery finds every topic that is
 * listed in {@code META-INF/services/plyground.view.internal.TopicViews}, so it depends on none of
 * them.
 */
public interface TopicViews {
  /** Says how this topic's results are drawn. It must draw nothing yet. */
  void register(Gallery gallery);
}
