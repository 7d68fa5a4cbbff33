package plyground.marking;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import plyground.core.internal.JavaSyntax;

/**
 * One declaration or statement of a cell, and the names in it, as the compiler's parser finds them.
 * A method's name ends in "(", because a method and a variable may share a name.
 *
 * @param text as it was typed
 * @param source what JShell is given. It has the semicolon that may be missing at the end
 * @param form the same for two snippets that differ only in comments and layout
 * @param isFinished false if a bracket or a text block is still open
 * @param calls the methods that it calls outside any lambda, by their bare names
 * @param parameters how many a method has
 * @param withAssertsOn the text with each {@code assert} as an {@code if}. The kernel skips asserts
 * @param skeleton the same for two snippets that differ only in names, comments and layout
 */
record Snippet(
    String text,
    String source,
    String form,
    Kind kind,
    boolean isFinished,
    Set<String> declares,
    Set<String> uses,
    Set<String> assigns,
    Set<String> calls,
    int parameters,
    String withAssertsOn,
    String skeleton,
    List<List<Chains.Link>> chains) {
  /** A name that the student may have chosen: none after a dot, and none in a text. */
  private static final Pattern NAME =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|(?<![.\\p{L}\\w$])[\\p{L}_$][\\p{L}\\p{M}\\w$]*+");

  enum Kind {
    IMPORT,
    TYPE,
    METHOD,
    VARIABLE,
    STATEMENT
  }

  /** A snippet's trees, in a file that wraps it. */
  private record Parsed(List<? extends Tree> trees, JavaSyntax syntax, int offset) {
    boolean isSound() {
      return syntax.isSound();
    }

    String textOf(Tree tree, String snippet) {
      return snippet.substring(start(tree), end(tree));
    }

    int start(Tree tree) {
      return syntax.start(tree) - offset;
    }

    int end(Tree tree) {
      return syntax.end(tree) - offset;
    }
  }

  static Snippet of(String text, String whole, boolean isFinished) {
    Parsed parsed = parse(whole);
    NameScanner names = new NameScanner();
    names.scan(parsed.trees, null);
    Tree first = parsed.trees.isEmpty() ? parsed.syntax.file() : parsed.trees.get(0);
    Set<String> declares = new TreeSet<>();
    parsed.trees.forEach(tree -> declares.addAll(declaredBy(tree)));
    // A comment before an import would empty the variables above it.
    String source =
        (parsed.isSound() && first instanceof ImportTree ? first.toString() : whole).strip();
    String form =
        parsed.isSound()
            ? parsed.trees.stream().map(Tree::toString).collect(Collectors.joining())
            : text.replaceAll("\\s+", " ");
    return new Snippet(
        text,
        source,
        form,
        kindOf(first),
        isFinished,
        declares,
        first instanceof ImportTree ? Set.of() : names.uses(),
        names.assigns(),
        names.calls(),
        first instanceof MethodTree method ? method.getParameters().size() : 0,
        parsed.isSound() && !names.asserts().isEmpty()
            ? assertsOn(whole, parsed, names.asserts()).strip()
            : whole.strip(),
        skeletonOf(form),
        parsed.isSound() ? Chains.in(parsed.trees, tree -> parsed.textOf(tree, whole)) : List.of());
  }

  private static String skeletonOf(String form) {
    return NAME.matcher(form)
        .replaceAll(word -> SourceVersion.isName(word.group()) ? "_" : "$0")
        .replaceAll("[\\s{}]+", " ");
  }

  /** A snippet is a member of a class, or else a statement, an expression or an import. */
  private static Parsed parse(String snippet) {
    Parsed member = parse("class $ {", snippet, "\n}");
    boolean isDeclaration =
        !member.trees.isEmpty() && kindOf(member.trees.get(0)) != Kind.STATEMENT;
    if (member.isSound() && isDeclaration) {
      return member;
    }
    Parsed statement = parse("class $ { void $() {", snippet, "\n}}");
    if (statement.isSound()) {
      return statement;
    }
    Parsed expression = parse("class $ { Object $ = ", snippet, "\n;}");
    if (expression.isSound() && expression.trees.size() == 1) {
      return expression;
    }
    Parsed file = parse("", snippet, "");
    return file.isSound() && !file.trees.isEmpty() ? file : isDeclaration ? member : statement;
  }

  private static Parsed parse(String before, String snippet, String after) {
    JavaSyntax syntax = JavaSyntax.parse(before + snippet + after);
    List<? extends Tree> trees =
        before.isEmpty()
            ? syntax.file().getImports()
            : ((ClassTree) syntax.file().getTypeDecls().get(0)).getMembers();
    if (before.contains("void")) {
      trees = ((MethodTree) trees.get(0)).getBody().getStatements();
    } else if (before.contains("=") && trees.size() == 1) {
      trees = List.of(((VariableTree) trees.get(0)).getInitializer());
    }
    return new Parsed(trees, syntax, before.length());
  }

  private static Kind kindOf(Tree tree) {
    if (tree instanceof MethodTree method) {
      return method.getReturnType() == null || method.getBody() == null
          ? Kind.STATEMENT
          : Kind.METHOD;
    }
    if (tree instanceof VariableTree variable) {
      return variable.getName().toString().startsWith("<") ? Kind.STATEMENT : Kind.VARIABLE;
    }
    return tree instanceof ImportTree
        ? Kind.IMPORT
        : tree instanceof ClassTree ? Kind.TYPE : Kind.STATEMENT;
  }

  private static List<String> declaredBy(Tree tree) {
    return switch (kindOf(tree)) {
      case IMPORT -> {
        String last =
            ((ImportTree) tree).getQualifiedIdentifier().toString().replaceFirst(".*\\.", "");
        yield last.equals("*") ? List.of() : List.of(last, last + "(");
      }
      case TYPE -> List.of(((ClassTree) tree).getSimpleName().toString());
      case METHOD -> List.of(((MethodTree) tree).getName() + "(");
      case VARIABLE -> List.of(((VariableTree) tree).getName().toString());
      case STATEMENT -> List.of();
    };
  }

  private static String assertsOn(String snippet, Parsed parsed, List<AssertTree> asserts) {
    List<String> pieces = new ArrayList<>();
    int done = 0;
    for (AssertTree one : asserts) {
      String message =
          one.getDetail() == null ? "\"A test failed.\"" : parsed.textOf(one.getDetail(), snippet);
      pieces.add(snippet.substring(done, parsed.start(one)));
      pieces.add(
          "if ("
              + parsed.textOf(one.getCondition(), snippet)
              + ") {} else throw new AssertionError("
              + message
              + ");");
      done = parsed.end(one);
    }
    return String.join("", pieces) + snippet.substring(done);
  }

  static Set<String> declaredIn(List<String> cells) {
    Set<String> names = new HashSet<>();
    cells.forEach(cell -> Snippets.of(cell).forEach(snippet -> names.addAll(snippet.declares)));
    return names;
  }

  /** Some names, and all that their declarations use in turn. */
  static Set<String> reach(Set<String> names, List<Snippet> known) {
    Set<String> reached = new HashSet<>(names);
    for (int size = 0; size < reached.size(); ) {
      size = reached.size();
      known.stream()
          .filter(one -> one.declares.stream().anyMatch(reached::contains))
          .forEach(one -> reached.addAll(one.uses));
    }
    return reached;
  }
}
