package banrye;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Resets a program's statics in place, so that its classes stay compiled from case to case. */
final class Statics {
    final ClassLoader loader;
    private final Map<Field, Object> defaults = new LinkedHashMap<>();
    private final List<Method> initializers = new ArrayList<>();

    private Statics(Bundle bundle) throws ReflectiveOperationException {
        loader = bundle.newLoader();
        for (String name : bundle.classes.keySet()) {
            Class<?> type = Class.forName(name, false, loader);
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                    field.setAccessible(true);
                    defaults.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
                }
            }
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(ClassFile.CALLABLE_INITIALIZER)) {
                    method.setAccessible(true);
                    initializers.add(method);
                }
            }
        }
    }

    /** Null if a class other than the entry's has an initializer, since that runs only when it is first used. */
    static Statics of(Bundle bundle, Class<?> entry) throws ReflectiveOperationException {
        Bundle changed = new Bundle();
        for (Map.Entry<String, byte[]> each : bundle.classes.entrySet()) {
            ClassFile file = new ClassFile(each.getValue());
            boolean isPlainEntry = each.getKey().equals(entry.getName()) && !entry.isInterface() && !entry.isEnum();
            if (file.hasInitializer() && !isPlainEntry) {
                return null;
            }
            changed.classes.put(each.getKey(), file.hasInitializer() ? file.withCallableInitializer() : each.getValue());
        }
        return new Statics(changed);
    }

    void reset() throws ReflectiveOperationException {
        for (Map.Entry<Field, Object> each : defaults.entrySet()) {
            each.getKey().set(null, each.getValue());
        }
        for (Method initializer : initializers) {
            initializer.invoke(null);
        }
    }
}
