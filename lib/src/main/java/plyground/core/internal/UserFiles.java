package plyground.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import plyground.core.BadInputException;

/** Reads users' text files, and writes them whole or not at all. */
public final class UserFiles {
  public static final String NOT_UTF_8 =
      "it is not in UTF-8. Save it again, and choose the encoding UTF-8, or in Excel the type CSV UTF-8.";

  private static final int MEGABYTE = 1 << 20;

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** What to make of a file's text. */
  @FunctionalInterface
  public interface Parser<T> {
    T parse(BufferedReader text) throws IOException;
  }

  private UserFiles() {}

  /** The text of a file in UTF-8, or in the encoding that its byte-order mark names. */
  public static String read(Path file, int mostMegabytes) {
    return read(file, mostMegabytes, CodingErrorAction.REPORT, IOUtils::toString);
  }

  public static <T> T read(Path file, int mostMegabytes, Parser<T> parser) {
    return read(file, mostMegabytes, CodingErrorAction.REPORT, parser);
  }

  private static <T> T read(Path file, int most, CodingErrorAction onError, Parser<T> parser) {
    requireNoFolder(file);
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(limited(file, most))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      CharsetDecoder decoder = Charsets.toCharset(in.getBOMCharsetName(), UTF_8).newDecoder();
      return parser.parse(
          new BufferedReader(new InputStreamReader(in, decoder.onMalformedInput(onError))));
    } catch (CharacterCodingException e) {
      throw new BadInputException("Cannot read " + file + ": " + NOT_UTF_8);
    } catch (NoSuchFileException e) {
      throw new BadInputException("There is no file " + file.toAbsolutePath().normalize() + ".");
    } catch (IOException e) {
      throw new BadInputException("Cannot read " + file + ": " + reason(e) + ".");
    }
  }

  /**
   * For a file whose meaning lies in its ASCII, such as a program. A letter of another encoding, as
   * in a comment, becomes U+FFFD.
   */
  public static String readLoosely(Path file, int mostMegabytes) {
    return read(file, mostMegabytes, CodingErrorAction.REPLACE, IOUtils::toString);
  }

  /** A pipe or a device has no size, so the bytes are also counted as they come. */
  private static InputStream limited(Path file, int mostMegabytes) throws IOException {
    long most = (long) mostMegabytes * MEGABYTE;
    var tooLarge =
        new BadInputException(
            file + " is over the limit of " + mostMegabytes + " MB. Split it into smaller files.");
    if (Files.size(file) > most) {
      throw tooLarge;
    }
    return BoundedInputStream.builder()
        .setPath(file)
        .setMaxCount(most + 1)
        .setOnMaxCount(
            (limit, count) -> {
              throw tooLarge;
            })
        .get();
  }

  /** Writes text as UTF-8. */
  public static void write(Path file, String text) {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Writes beside the file and then renames, so a failure leaves an existing file as it was. */
  public static void write(Path file, Content content) {
    requireNoFolder(file);
    try {
      replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
    } catch (IOException e) {
      throw new BadInputException("Cannot write " + file + ": " + reason(e) + ".");
    }
  }

  private static void replace(Path target, Content content) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
        content.writeTo(out);
      }
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void requireNoFolder(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder. Give the name of a file.");
    }
  }

  private static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "its folder does not exist";
    }
    return e instanceof AccessDeniedException
        ? "permission denied"
        : String.valueOf(e.getMessage());
  }
}
