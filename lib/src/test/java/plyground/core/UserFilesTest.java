package plyground.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import plyground.core.internal.UserFiles;

class UserFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkNamesTheEncoding(String charset) throws IOException {
    Path file = Files.write(folder.resolve("a.txt"), "\uFEFFCafé 12".getBytes(charset));
    assertThat(UserFiles.read(file, 1)).isEqualTo("Café 12");
  }

  @ParameterizedTest
  @CsvSource({"windows-1252, Café", "windows-1251, Кафе", "Shift_JIS, カフェ"})
  void anyOtherEncodingIsRefusedAndNeverGuessed(String charset, String word) throws IOException {
    Path file = Files.write(folder.resolve("a.txt"), (word + " 12").getBytes(charset));
    assertThatThrownBy(() -> UserFiles.read(file, 1))
        .hasMessageContaining("choose the encoding UTF-8");
    assertThat(UserFiles.readLoosely(file, 1)).endsWith(" 12");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theLimitHoldsForAFileWithNoSize() throws IOException {
    assertThat(UserFiles.read(Files.write(folder.resolve("a.txt"), new byte[1 << 20]), 1))
        .hasSize(1 << 20);
    assertThatThrownBy(() -> UserFiles.read(Path.of("/dev/zero"), 1))
        .hasMessageContaining("limit of 1 MB");
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), "old");
    assertThatThrownBy(
            () ->
                UserFiles.write(
                    file,
                    out -> {
                      out.write('n');
                      throw new IOException("the disk is full");
                    }))
        .hasMessageContaining("the disk is full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.txt");
  }
}
