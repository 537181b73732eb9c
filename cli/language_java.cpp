#include "languages.hpp"

namespace outplay::cli {
namespace {

constexpr std::string_view java_harness = R"harness(class OutplayHarness {
  static String line;
  static int at;

  static Object get(java.lang.reflect.Type type) {
    if (line.charAt(at) == '"') {
      StringBuilder text = new StringBuilder();
      for (at++; line.charAt(at) != '"'; at++) text.append(line.charAt(line.charAt(at) == '\\' ? ++at : at));
      at++;
      return type == char[].class ? text.toString().toCharArray() : text.toString();
    }
    if (line.charAt(at) != '[') {
      int start = at;
      while (",]".indexOf(line.charAt(at)) < 0) at++;
      String digits = line.substring(start, at);
      return type == int.class || type == Integer.class ? (Object) Integer.valueOf(digits) : (Object) Long.valueOf(digits);
    }
    java.lang.reflect.Type inner = type instanceof Class ? ((Class<?>) type).getComponentType()
        : ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
    java.util.List<Object> items = new java.util.ArrayList<>();
    for (at++; line.charAt(at) != ']'; items.add(get(inner))) if (line.charAt(at) == ',') at++;
    at++;
    if (!(type instanceof Class)) return items;
    Object array = java.lang.reflect.Array.newInstance((Class<?>) inner, items.size());
    for (int i = 0; i < items.size(); i++) java.lang.reflect.Array.set(array, i, items.get(i));
    return array;
  }

  // Of overloads, a problem's own is public, and takes a String and not its characters.
  static int rank(java.lang.reflect.Method method) {
    return (java.lang.reflect.Modifier.isPublic(method.getModifiers()) ? 2 : 0)
        + (java.util.Arrays.asList(method.getParameterTypes()).contains(char[].class) ? 0 : 1);
  }

  static String shown(Object value) {
    if (value instanceof java.util.Map.Entry) {
      java.util.Map.Entry<?, ?> pair = (java.util.Map.Entry<?, ?>) value;
      return shown(pair.getKey()) + " " + shown(pair.getValue());
    }
    return java.util.Arrays.deepToString(new Object[] {value}).replaceAll("^\\[|\\]$", "");
  }

  static void serve() throws Exception {
    java.lang.reflect.Method method = null;
    for (java.lang.reflect.Method each : @OWNER@.class.getDeclaredMethods())
      if (each.getName().equals("@NAME@") && each.getParameterCount() == @ARGUMENTS@ && (method == null || rank(each) > rank(method))) method = each;
    method.setAccessible(true);
    java.lang.reflect.Constructor<?> maker = @OWNER@.class.getDeclaredConstructor();
    maker.setAccessible(true);
    java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in, "UTF-8"));
    while ((line = in.readLine()) != null) {
      Object[] given = new Object[method.getParameterCount()];
      at = 0;
      for (int i = 0; i < given.length; i++) {
        at++;
        given[i] = get(method.getGenericParameterTypes()[i]);
      }
      Object result = method.invoke(maker.newInstance(), given);
      System.out.println("\n@outplay " + shown(result).replace('\n', ' '));
    }
  }

  public static void main(String[] words) {
    new Thread(null, () -> {
      try {
        serve();
      } catch (Throwable thrown) {
        while (thrown.getCause() != null) thrown = thrown.getCause();
        String place = "";
        for (StackTraceElement frame : thrown.getStackTrace())
          if (place.isEmpty() && "Solution.java".equals(frame.getFileName())) place = "line " + frame.getLineNumber() + ": ";
        System.err.println(place + thrown);
        System.exit(1);
      }
    }, "solution", 1 << 28).start();
  }
}
)harness";

/// The code's own classes and imports come before these.
constexpr std::string_view java_imports =
    "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
    "import java.util.function.*; import java.util.regex.*; import java.util.stream.*; "
    "import java.io.*; import java.math.*; import javafx.util.*; ";

constexpr std::string_view java_pair = R"harness(package javafx.util;

public class Pair<K, V> {
  private final K key;
  private final V value;

  public Pair(K key, V value) { this.key = key; this.value = value; }
  public K getKey() { return key; }
  public V getValue() { return value; }
  public String toString() { return key + "=" + value; }
  public int hashCode() { return 31 * java.util.Objects.hashCode(key) + java.util.Objects.hashCode(value); }
  public boolean equals(Object other) {
    return other instanceof Pair && java.util.Objects.equals(key, ((Pair<?, ?>) other).key)
        && java.util.Objects.equals(value, ((Pair<?, ?>) other).value);
  }
}
)harness";

Texts java_files(const Submission& it) {
  const Tokens& tokens = it.tokens;
  std::string code = it.code;
  if (tokens[0] == "package") blank_out(code, 0, tokens.offset(tokens.find(";") + 1));
  // A public class would need a file of its own name.
  for (std::size_t i = 0; i < tokens.size(); i = tokens.after(i)) {
    if (tokens[i] == "public") blank_out(code, tokens.offset(i), tokens.offset(i + 1));
  }
  return {
      {"Solution.java", std::string(java_imports) + code},
      {"Pair.java", std::string(java_pair)},
      {"OutplayHarness.java", filled(java_harness, {{"OWNER", it.function.owner},
                                                    {"NAME", it.function.name},
                                                    {"ARGUMENTS", std::to_string(it.arguments)}})}};
}

}  // namespace

Language java_language() {
  return {"Java",
          ".java",
          Syntax::java,
          "javac",
          java_files,
          "javac -encoding UTF-8 -nowarn -d . Solution.java Pair.java OutplayHarness.java",
          "java -cp . OutplayHarness"};
}

}  // namespace outplay::cli
