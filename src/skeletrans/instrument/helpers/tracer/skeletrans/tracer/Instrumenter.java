package skeletrans.tracer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites class files in place, with a probe at each method's entry and each use of a static field, and
 * reports what it saw. It adds no member, so reflection finds the classes as they were.
 */
public final class Instrumenter implements Opcodes {
  private static final String PROBES = "skeletrans/tracer/Probes";

  private final Set<String> ownClasses = new HashSet<>();
  private final Map<List<Object>, Integer> fieldProbes = new HashMap<>();
  private final List<Object> events = new ArrayList<>();
  private int probes;

  public static void instrument(List<String> folders) throws IOException {
    Map<Path, ClassReader> classes = new TreeMap<>();
    for (String folder : folders) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        for (Path file : files.toList()) {
          if (file.toString().endsWith(".class")) {
            classes.put(file, new ClassReader(Files.readAllBytes(file)));
          }
        }
      }
    }
    Instrumenter instrumenter = new Instrumenter();
    for (ClassReader reader : classes.values()) {
      instrumenter.ownClasses.add(reader.getClassName());
    }
    for (var entry : classes.entrySet()) {
      instrumenter.rewrite(entry.getKey(), entry.getValue());
    }
  }

  private void rewrite(Path file, ClassReader reader) throws IOException {
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new ClassProbes(writer), 0);
    try {
      Files.write(file, writer.toByteArray());
    } catch (MethodTooLargeException | ClassTooLargeException full) {
      // It runs untraced. Scoring adds the functions that a trace missed.
    }
    Wire.send("class", reader.getClassName(), events);
    events.clear();
  }

  private void note(Object... fields) {
    events.add(Arrays.asList(fields));
  }

  private final class ClassProbes extends ClassVisitor {
    private String self;

    ClassProbes(ClassVisitor next) {
      super(ASM9, next);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
      self = name;
      note("header", access, parent, List.of(interfaces));
      super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public void visitOuterClass(String owner, String method, String descriptor) {
      note("enclosed", owner, method, descriptor);
      super.visitOuterClass(owner, method, descriptor);
    }

    @Override
    public void visitInnerClass(String name, String outer, String simpleName, int access) {
      note("nested", name, outer, simpleName, access);
      super.visitInnerClass(name, outer, simpleName, access);
    }

    @Override
    public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
      note("annotation", Type.getType(descriptor).getInternalName());
      return super.visitAnnotation(descriptor, visible);
    }

    @Override
    public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
      note("field", name, descriptor, access);
      return super.visitField(access, name, descriptor, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
      return new MethodProbes(super.visitMethod(access, name, descriptor, signature, thrown), access, name, descriptor);
    }

    private final class MethodProbes extends MethodVisitor {
      private final int access;
      private final String name;
      private final String descriptor;
      private final boolean isInitializer;
      private final Label start = new Label();
      private int probe;
      private int firstLine;
      private int line;

      MethodProbes(MethodVisitor next, int access, String name, String descriptor) {
        super(ASM9, next);
        this.access = access;
        this.name = name;
        this.descriptor = descriptor;
        this.isInitializer = name.equals("<clinit>");
      }

      @Override
      public void visitCode() {
        super.visitCode();
        probe = probes++;
        call(isInitializer ? "enterInitializer" : "hit", probe);
        super.visitLabel(start);
      }

      @Override
      public void visitLineNumber(int number, Label at) {
        line = number;
        firstLine = firstLine == 0 ? number : firstLine;
        super.visitLineNumber(number, at);
      }

      @Override
      public void visitFieldInsn(int opcode, String owner, String field, String type) {
        boolean isStatic = opcode == GETSTATIC || opcode == PUTSTATIC;
        if (isStatic && ownClasses.contains(owner) && !(isInitializer && owner.equals(self))) {
          List<Object> key = List.of(owner, field, opcode);
          if (fieldProbes.putIfAbsent(key, probes) == null) {
            note("access", probes++, owner, field, opcode == PUTSTATIC);
          }
          call("hit", fieldProbes.get(key));
        }
        super.visitFieldInsn(opcode, owner, field, type);
      }

      @Override
      public void visitInvokeDynamicInsn(String method, String type, Handle bootstrap, Object... arguments) {
        for (Object argument : arguments) {
          // Deserialization names every serializable lambda a second time.
          if (argument instanceof Handle target && target.getName().startsWith("lambda$")
              && !name.equals("$deserializeLambda$")) {
            note("lambda", target.getName(), name, descriptor, line);
          }
        }
        super.visitInvokeDynamicInsn(method, type, bootstrap, arguments);
      }

      @Override
      public void visitInsn(int opcode) {
        if (isInitializer && opcode == RETURN) {
          leave();
        }
        super.visitInsn(opcode);
      }

      @Override
      public void visitMaxs(int stack, int locals) {
        if (isInitializer) {
          // Declared last, so the initializer's own handlers come first.
          Label handler = new Label();
          super.visitTryCatchBlock(start, handler, handler, null);
          super.visitLabel(handler);
          super.visitFrame(F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
          leave();
          super.visitInsn(ATHROW);
        }
        note("method", probe, name, descriptor, access, firstLine);
        super.visitMaxs(stack + 1, locals);
      }

      private void call(String method, int argument) {
        super.visitLdcInsn(argument);
        super.visitMethodInsn(INVOKESTATIC, PROBES, method, "(I)V", false);
      }

      private void leave() {
        super.visitMethodInsn(INVOKESTATIC, PROBES, "leaveInitializer", "()V", false);
      }
    }
  }
}
