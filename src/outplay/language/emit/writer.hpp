#pragma once

// Statements and arithmetic in one language. Each number has bounds, which say where 64 bits are
// too few, and where a sign matters.

#include <set>
#include <vector>

#include "outplay/core/integer.hpp"
#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

[[noreturn]] void cannot_write(std::string_view what);

/// The language's integers cannot hold something, with inputs that large.
struct TooLarge {};

struct Bounds {
  static constexpr Int128 limit = Int128{1} << 125;

  Int128 low = 0;
  Int128 high = 0;

  Int128 magnitude() const { return std::max(-low, high); }
  Bounds hull(Bounds other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
  /// They stop at the limit.
  Bounds operator+(Bounds other) const;
  Bounds operator*(Bounds other) const;
};

/// An expression.
struct Code {
  enum Binding : std::uint8_t { loose, either, both, comparison, sum, product, whole };
  enum Base : std::uint8_t { number, test, letter };

  std::string text;
  Binding binding = whole;
  Base base = number;
  int depth = 0;  ///< A text is letters at depth 1.
  Bounds bounds;  ///< Of it, or of the numbers in it.
  Int128 longest = 1 << 28;
  bool is_wide = false;      ///< Its type has more than 64 bits.
  bool is_literal = false;   ///< A text that is written out, or a choice of such.
  bool is_constant = false;  ///< A number that is written out.
  bool is_short = false;     ///< It is made of small constants, so its type may have only 32 bits.

  bool is_text() const { return base == letter && depth == 1; }
  bool is_number() const { return base == number && depth == 0; }
  std::string within(Binding needed) const { return binding < needed ? '(' + text + ')' : text; }
  /// The same kind of thing, in other words.
  Code worded(const Code& words) const;
};

class Writer {
 public:
  explicit Writer(const Language& its_language) : language(its_language) {}

  /// The first of these patterns that the language has.
  std::string first_of(std::initializer_list<std::string> keys) const;
  Code fill(const std::string& key, const std::vector<Code>& operands = {});
  /// "number", "list", "texts"
  static std::string kind_of(const Code& value);
  Code type_of(const Code& value) { return fill("type " + kind_of(value)); }

  /// Near `wanted`, and free to use until its block ends.
  std::string fresh_name(std::string wanted);
  void say(const std::string& key, const std::vector<Code>& operands = {});
  void open(const std::string& key, const std::vector<Code>& operands = {});
  void close();
  /// For a declaration whose type shows only in the statements that follow it.
  void move_last_line_to(std::size_t place);
  Code let(const std::string& name, const Code& value, bool changes = false);
  void change(const Code& variable, const std::string& symbol, const Code& value);

  Code literal(Int128 n);
  Code truth(bool holds) const;
  Code as_number(const Code& value);
  Code as_test(const Code& value, bool holds = true);
  /// `symbol` is the rule language's.
  Code arithmetic(const std::string& symbol, const Code& a, const Code& b);
  Code compared(const Code& a, const std::string& relation, const Code& b);
  Code joined(const Code& a, bool needs_both, const Code& b) const;
  Code chosen(const Code& test, Code yes, Code no);
  Code power(const Code& base, const Code& exponent);
  Code magnitude(const Code& value);
  Code root(const Code& value);
  /// A function of numbers that fit 64 bits.
  Code applied(const std::string& key, std::vector<Code> operands, Bounds bounds);
  /// In 64 bits. Both throw `TooLarge` where those may be too few, unless `follows_the_rules`.
  Code narrowed(const Code& value);
  Bounds narrowed(Bounds bounds);
  /// In the type that these bounds need.
  Code fitted(Code value, Bounds bounds);
  /// From 0 to the next power of 2, or as far both ways.
  static Bounds bits_of(Bounds bounds);

  const Language& language;
  std::vector<std::string> lines;               ///< Indented by tabs.
  std::set<std::string> used;                   ///< The patterns.
  std::vector<std::set<std::string>> names{1};  ///< By block.
  std::size_t margin = 0;
  /// It writes users' own expressions. The rules fail where a step of those passes 64 bits, so the
  /// code need not be right there; and a step may fail unless its guard holds.
  bool follows_the_rules = false;
  bool has_relied_on_64_bits = false;

 private:
  bool needs_width(Bounds bounds) const;
  Code widened(const Code& value);
  /// The language's own operator, which may round towards 0.
  Code infix(const Code& a, const std::string& symbol, const Code& b, Bounds bounds);
  /// With a type of 64 bits.
  Code lengthened(const Code& value);
  Code shifted(const Code& a, bool is_left, const Code& b);
  Code divided(const Code& a, bool wants_remainder, const Code& b);
};

}  // namespace outplay::codegen
