// Reads a Java program, and prints it with its sums, differences, products and casts checked for overflow.
// Each line keeps its number. The first overflow is reported in the words of the C++ sanitizer. With
// the variable GRIDJUDGE_UNWRAPPED, it gives another value than usual, as in unwrapped.h. Java 8 must build this.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.VariableElement;
import javax.tools.*;

public class Checked extends TreePathScanner<Void, Void> {
    static final String CHECKS = String.join("\n", "", "class GridjudgeChecks {",
        "static final boolean UNWRAPPED = java.lang.System.getenv(\"GRIDJUDGE_UNWRAPPED\") != null;",
        "static void fail(String value, String type) {",
        "  System.err.println(\"\\nruntime error: signed integer overflow: \" + value + \" cannot be represented in type '\" + type + \"'\");",
        "  for (Object frame : new Throwable().getStackTrace()) if (!frame.toString().contains(\"Gridjudge\")) System.err.println(frame);",
        "  Runtime.getRuntime().halt(1); }",
        "static long other(long low, long most, boolean isNegative) { low = low & most | most / 2 + 1; return isNegative ? -low : low; }",
        "static int of(int a, char sign, int b) {",
        "  long c = of((long) a, sign, b);",
        "  if (c != (int) c && !UNWRAPPED) fail(a + \" \" + sign + \" \" + b, \"int\");",
        "  return narrow(c); }",
        "static long of(long a, char sign, long b) {",
        "  long c = sign == '+' ? a + b : sign == '-' ? a - b : a * b;",
        "  boolean fits = sign == '+' ? ((a ^ c) & (b ^ c)) >= 0 : sign == '-' ? ((a ^ b) & (a ^ c)) >= 0",
        "    : a == (int) a && b == (int) b || b == 0 || c / b == a && (b != -1 || a != 1L << 63);",
        "  if (!fits && !UNWRAPPED) fail(a + \" \" + sign + \" \" + b, \"long\");",
        "  return fits ? c : other(c, -1L >>> 1, sign == '*' ? a < 0 != b < 0 : a < 0); }",
        "static int narrow(long a) {",
        "  if (a != (int) a && !UNWRAPPED) fail(\"\" + a, \"int\");",
        "  return (int) (a == (int) a ? a : other(a, -1 >>> 1, a < 0)); }",
        "static int narrow(double a) { return narrow((long) a); }",
        "}");
    static String text;
    static Trees trees;
    static CompilationUnitTree unit;
    static String[] before, after, own;

    static String sign(String kind) { return kind.equals("PLUS") ? "+" : kind.equals("MINUS") ? "-" : kind.equals("MULTIPLY") ? "*" : null; }
    int start(Tree tree) { return (int) trees.getSourcePositions().getStartPosition(unit, tree); }
    int end(Tree tree) { return (int) trees.getSourcePositions().getEndPosition(unit, tree); }
    TreePath path(Tree tree) { return new TreePath(getCurrentPath(), tree); }

    String type(Tree tree) {
        String name = String.valueOf(trees.getTypeMirror(path(tree)));
        return name.replace("java.lang.", "").replace("Integer", "int").toLowerCase(Locale.ROOT);
    }

    boolean isWhole(Tree tree) { return type(tree).matches("int|long"); }

    // A case label or a byte's value has to stay a constant.
    boolean isConstant(Tree tree) {
        if (tree instanceof ParenthesizedTree) return isConstant(((ParenthesizedTree) tree).getExpression());
        if (tree instanceof UnaryTree) return isConstant(((UnaryTree) tree).getExpression());
        if (tree instanceof TypeCastTree) return isConstant(((TypeCastTree) tree).getExpression());
        if (tree instanceof BinaryTree) return isConstant(((BinaryTree) tree).getLeftOperand()) && isConstant(((BinaryTree) tree).getRightOperand());
        Object element = trees.getElement(path(tree));
        return tree instanceof LiteralTree || element instanceof VariableElement && ((VariableElement) element).getConstantValue() != null;
    }

    void wrap(Tree tree, String open, String close) {
        before[start(tree)] += open;
        after[end(tree) - 1] = close + after[end(tree) - 1];
    }

    void replaceBetween(Tree left, Tree right, String words) {
        for (int at = end(left); at < start(right); at++) if (!own[at].equals("\n")) own[at] = "";
        before[end(left)] += words;
    }

    public Void visitBinary(BinaryTree tree, Void none) {
        String sign = sign(tree.getKind().name());
        if (sign != null && isWhole(tree) && !isConstant(tree)) {
            wrap(tree, " GridjudgeChecks.of(", ")");
            replaceBetween(tree.getLeftOperand(), tree.getRightOperand(), ",'" + sign + "',");
        }
        return super.visitBinary(tree, none);
    }

    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void none) {
        String sign = sign(tree.getKind().name().replace("_ASSIGNMENT", ""));
        String variable = text.substring(start(tree.getVariable()), end(tree.getVariable()));
        // The variable is written twice, so it must have no effect of its own.
        if (sign != null && isWhole(tree) && isWhole(tree.getExpression()) && !variable.matches("(?s).*(\\+\\+|--|[(=\n]).*")) {
            String narrow = type(tree).equals("int") ? "GridjudgeChecks.narrow(" : "(";
            wrap(tree, "", "))");
            replaceBetween(tree.getVariable(), tree.getExpression(), "=" + narrow + "GridjudgeChecks.of(" + variable + ",'" + sign + "',");
        }
        return super.visitCompoundAssignment(tree, none);
    }

    public Void visitTypeCast(TypeCastTree tree, Void none) {
        if (type(tree).equals("int") && type(tree.getExpression()).matches("long|double") && !isConstant(tree)) {
            wrap(tree.getExpression(), " GridjudgeChecks.narrow(", ")");
        }
        return super.visitTypeCast(tree, none);
    }

    public static void main(String[] arguments) throws Exception {
        text = new Scanner(System.in, "UTF-8").useDelimiter("\\A").next();
        JavaFileObject file = new SimpleJavaFileObject(java.net.URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean ignoresErrors) { return text; }
            public boolean isNameCompatible(String name, JavaFileObject.Kind kind) { return !name.endsWith("-info"); }
        };
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, error -> {}, Arrays.asList("-proc:none"), null, Arrays.asList(file));
        trees = Trees.instance(task);
        unit = task.parse().iterator().next();
        task.analyze();
        own = text.chars().mapToObj(letter -> String.valueOf((char) letter)).toArray(String[]::new);
        before = new String[own.length];
        Arrays.fill(before, "");
        after = before.clone();
        new Checked().scan(unit, null);
        StringBuilder checked = new StringBuilder();
        for (int at = 0; at < own.length; at++) checked.append(before[at]).append(own[at]).append(after[at]);
        System.out.print(checked + CHECKS);
    }
}
