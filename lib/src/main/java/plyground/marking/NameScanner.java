package plyground.marking;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssertTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Collects the names in a {@link Snippet}. Local variables are left out. */
final class NameScanner extends TreeScanner<Void, Void> {
  private final Set<String> uses = new TreeSet<>();
  private final Set<String> assigns = new TreeSet<>();
  private final Set<String> calls = new TreeSet<>();
  private final List<AssertTree> asserts = new ArrayList<>();
  private Set<String> locals = new HashSet<>();
  private int lambdas;

  Set<String> uses() {
    return uses;
  }

  Set<String> assigns() {
    return assigns;
  }

  Set<String> calls() {
    return calls;
  }

  List<AssertTree> asserts() {
    return asserts;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void none) {
    if (tree instanceof LambdaExpressionTree) {
      Set<String> outer = locals;
      locals = new HashSet<>(outer);
      lambdas++;
      super.scan(tree, null);
      lambdas--;
      locals = outer;
    } else if (tree instanceof AssertTree one) {
      asserts.add(one);
      int found = asserts.size();
      super.scan(tree, null);
      asserts.subList(found, asserts.size()).clear(); // one inside another stays as it is
    } else if (tree instanceof MethodInvocationTree call) {
      noteCall(call);
    } else {
      note(tree);
      super.scan(tree, null);
    }
    return null;
  }

  private void noteCall(MethodInvocationTree call) {
    if (call.getMethodSelect() instanceof MemberSelectTree select) {
      if (lambdas == 0) {
        calls.add(select.getIdentifier().toString());
      }
      scan(select.getExpression(), null);
    } else {
      uses.add(call.getMethodSelect() + "(");
    }
    scan(call.getArguments(), null);
  }

  private void note(@Nullable Tree tree) {
    if (tree instanceof VariableTree variable) {
      locals.add(variable.getName().toString());
    } else if (tree instanceof IdentifierTree) {
      add(uses, tree);
    } else if (tree instanceof AssignmentTree assignment) {
      add(assigns, assignment.getVariable());
    } else if (tree instanceof CompoundAssignmentTree assignment) {
      add(assigns, assignment.getVariable());
    } else if (tree instanceof UnaryTree step && step.getKind().name().endsWith("CREMENT")) {
      add(assigns, step.getExpression());
    }
  }

  private void add(Set<String> names, Tree target) {
    if (target instanceof ArrayAccessTree element) {
      add(names, element.getExpression());
    } else if (target instanceof IdentifierTree && !locals.contains(target.toString())) {
      names.add(target.toString());
    }
  }
}
