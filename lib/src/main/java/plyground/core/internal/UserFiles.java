package plyground.core.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import plyground.core.BadInputException;

/** Reads users' files however they were saved, and writes them whole or not at all. */
public final class UserFiles {
  private static final int MEGABYTE = 1 << 20;

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private UserFiles() {}

  /** The text of a UTF-8, UTF-16 or Windows-1252 file, without its byte-order mark. */
  public static String read(Path file, int mostMegabytes) {
    requireNoFolder(file);
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(mostMegabytes * MEGABYTE + 1);
      if (bytes.length > mostMegabytes * MEGABYTE) {
        throw new BadInputException(
            file + " is over the limit of " + mostMegabytes + " MB. Split it into smaller files.");
      }
      String text = decode(bytes);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (NoSuchFileException e) {
      throw new BadInputException("There is no file " + file.toAbsolutePath().normalize() + ".");
    } catch (IOException e) {
      throw new BadInputException("Cannot read " + file + ": " + reason(e) + ".");
    }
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

  private static String decode(byte[] bytes) {
    if (bytes.length >= 2) {
      int mark = (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
      if (mark == 0xFEFF || mark == 0xFFFE) {
        return new String(bytes, UTF_16);
      }
      if ((bytes[0] == 0) != (bytes[1] == 0)) {
        return new String(bytes, bytes[0] == 0 ? UTF_16BE : UTF_16LE);
      }
    }
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, Charset.forName("windows-1252"));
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
