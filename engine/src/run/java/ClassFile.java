package banrye;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Just enough of a class file (JVMS chapter 4) to make its static initializer an ordinary method. */
final class ClassFile {
    /** As long as the name that it replaces, so nothing in the file moves. */
    static final String CALLABLE_INITIALIZER = "$clinit$";

    private static final String INITIALIZER = "<clinit>";
    private static final int TEXT = 1;
    /** The bytes after each tag in the constant pool. Those of 8 take two places in it. */
    private static final int[] CONSTANT_BYTES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer bytes;
    private final Map<Integer, String> texts = new HashMap<>();
    private int initializerNameAt = -1;

    ClassFile(byte[] original) {
        bytes = ByteBuffer.wrap(original.clone());
        skip(8);
        int count = bytes.getChar();
        for (int index = 1; index < count; index++) {
            int tag = bytes.get();
            int length = tag == TEXT ? bytes.getChar() : CONSTANT_BYTES[tag];
            if (tag == TEXT) {
                String text = new String(original, bytes.position(), length, StandardCharsets.ISO_8859_1);
                texts.put(index, text);
                initializerNameAt = text.equals(INITIALIZER) ? bytes.position() : initializerNameAt;
            } else if (length == 8) {
                index++;
            }
            skip(length);
        }
    }

    boolean hasInitializer() {
        return initializerNameAt >= 0;
    }

    /** The fields that it sets are no longer final, since only a real initializer may set those. */
    byte[] withCallableInitializer() {
        byte[] name = CALLABLE_INITIALIZER.getBytes(StandardCharsets.ISO_8859_1);
        System.arraycopy(name, 0, bytes.array(), initializerNameAt, name.length);
        skip(6);
        skip(2 * bytes.getChar());
        for (int fields = bytes.getChar(); fields > 0; fields--) {
            int flagsAt = bytes.position();
            int flags = bytes.getChar();
            skip(4);
            boolean isConstant = false;
            for (int attributes = bytes.getChar(); attributes > 0; attributes--) {
                isConstant |= "ConstantValue".equals(texts.get((int) bytes.getChar()));
                skip(bytes.getInt());
            }
            if (Modifier.isStatic(flags) && !isConstant) {
                bytes.putChar(flagsAt, (char) (flags & ~Modifier.FINAL));
            }
        }
        return bytes.array();
    }

    private void skip(int count) {
        bytes.position(bytes.position() + count);
    }
}
