// Reads a Java program, and prints it with its sums, differences, products and casts checked for overflow.
// Each line keeps its number. The first overflow is reported in the words of the C++ sanitizer.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.VariableElement;
import javax.tools.*;

public class Checked extends TreePathScanner<Void, Void> {
    static final String CHECKS = String.join("\n", "", "class GridjudgeChecks {",
        "static int fail(String value, String type) {",
        "  System.err.println(\"\\nruntime error: signed integer overflow: \" + value + \" cannot be represented in type '\" + type + \"'\");",
        "  for (Object frame : new Throwable().getStackTrace()) if (!frame.toString().contains(\"Gridjudge\")) System.err.println(frame);",
        "  Runtime.getRuntime().halt(1); return 0; }",
        "static int of(int a, char sign, int b) { long c = of((long) a, sign, b); return c == (int) c ? (int) c : fail(a + \" \" + sign + \" \" + b, \"int\"); }",
        "static long of(long a, char sign, long b) {",
        "  try { return sign == '+' ? java.lang.Math.addExact(a, b) : sign == '-' ? java.lang.Math.subtractExact(a, b) : java.lang.Math.multiplyExact(a, b); }",
        "  catch (ArithmeticException error) { return fail(a + \" \" + sign + \" \" + b, \"long\"); } }",
        "static int narrow(long a) { return a == (int) a ? (int) a : fail(\"\" + a, \"int\"); }",
        "static int narrow(double a) { return java.lang.Math.abs(a) < 2147483648.0 ? (int) a : fail(String.format(\"%.0f\", a), \"int\"); }",
        "}");
    static final Map<String, String> SIGNS = Map.of("PLUS", "+", "MINUS", "-", "MULTIPLY", "*");
    static String text;
    static Trees trees;
    static CompilationUnitTree unit;
    static String[] before, after, own;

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
        String sign = SIGNS.get(tree.getKind().name());
        if (sign != null && isWhole(tree) && !isConstant(tree)) {
            wrap(tree, " GridjudgeChecks.of(", ")");
            replaceBetween(tree.getLeftOperand(), tree.getRightOperand(), ",'" + sign + "',");
        }
        return super.visitBinary(tree, none);
    }

    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void none) {
        String sign = SIGNS.get(tree.getKind().name().replace("_ASSIGNMENT", ""));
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
        text = new String(System.in.readAllBytes(), "UTF-8");
        JavaFileObject file = new SimpleJavaFileObject(java.net.URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean ignoresErrors) { return text; }
            public boolean isNameCompatible(String name, JavaFileObject.Kind kind) { return !name.endsWith("-info"); }
        };
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, error -> {}, List.of("-proc:none"), null, List.of(file));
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
