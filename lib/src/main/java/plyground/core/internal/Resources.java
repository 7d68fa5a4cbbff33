package plyground.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Text files carried in the jar. */
public final class Resources {
  private Resources() {}

  /** The resource beside {@code owner}, or at an absolute name; it must be there. */
  public static String text(Class<?> owner, String name) {
    return find(owner, name)
        .orElseThrow(() -> new IllegalStateException("The jar lacks " + name + ". Rebuild it."));
  }

  public static Optional<String> find(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
