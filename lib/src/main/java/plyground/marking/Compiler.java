package plyground.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jshell.JShell;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;

/**
 * A JShell that only compiles. It hands over each class and each call that it would run, so that
 * nothing runs before the {@link Gate} has seen it.
 */
final class Compiler implements AutoCloseable {
  /** What one snippet gave: new classes by name, and the methods to call, in order. */
  record Output(Map<String, byte[]> classes, List<Call> calls) {}

  record Call(String className, String method) {}

  private Output output = new Output(new HashMap<>(), new ArrayList<>());
  private final JShell shell;

  Compiler() {
    shell =
        JShell.builder()
            .executionEngine(new Receiver(), Map.of())
            .compilerOptions("-proc:none")
            .build();
  }

  JShell shell() {
    return shell;
  }

  SourceCodeAnalysis analysis() {
    return shell.sourceCodeAnalysis();
  }

  /** All that was compiled since the last call of this. */
  Output take() {
    Output taken = output;
    output = new Output(new HashMap<>(), new ArrayList<>());
    return taken;
  }

  @Override
  public void close() {
    shell.close();
  }

  private final class Receiver implements ExecutionControlProvider, ExecutionControl {
    @Override
    public String name() {
      return "plyground";
    }

    @Override
    public ExecutionControl generate(ExecutionEnv env, Map<String, String> parameters) {
      return this;
    }

    @Override
    public void load(ClassBytecodes[] classes) {
      for (ClassBytecodes one : classes) {
        output.classes.put(one.name(), one.bytecodes());
      }
    }

    /** The kernel cannot either. JShell then compiles a new class, and all that depend on it. */
    @Override
    public void redefine(ClassBytecodes[] classes) throws NotImplementedException {
      throw new NotImplementedException("A class is never changed in place.");
    }

    @Override
    public String invoke(String className, String method) {
      output.calls.add(new Call(className, method));
      return "";
    }

    @Override
    public String varValue(String className, String variable) {
      return "";
    }

    @Override
    public Object extensionCommand(String command, Object argument) throws NotImplementedException {
      throw new NotImplementedException(command);
    }

    @Override
    public void addToClasspath(String path) {}

    @Override
    public void stop() {}

    @Override
    public void close() {}
  }
}
