#pragma once

// Statements and arithmetic in one language. Each number has bounds, which say where 64 bits are
// too few, where 32 are enough, and where a sign matters.

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "outplay/core/integer.hpp"
#include "outplay/language/emit/language.hpp"

namespace outplay::codegen {

/// The language's integers cannot hold something, with inputs that large.
struct TooLarge {};

struct Bounds {
  static constexpr Int128 limit = Int128{1} << 125;

  Int128 low = 0;
  Int128 high = 0;

  Int128 magnitude() const { return std::max(-low, high); }
  bool fit_32_bits() const { return magnitude() < INT32_MAX; }
  Bounds hull(Bounds other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
  /// They stop at the limit.
  Bounds operator+(Bounds other) const;
  Bounds operator*(Bounds other) const;
};

constexpr Bounds any_word{INT64_MIN, INT64_MAX};
/// The most elements of a list, or of one side of a table.
constexpr Int128 longest_list = 1 << 28;

/// An expression.
struct Code {
  enum Binding : std::uint8_t { loose, either, both, comparison, sum, product, prefix, whole };
  enum Base : std::uint8_t { number, test, letter, nothing };
  /// Who has a list or a text, in languages that care.
  enum Holding : std::uint8_t {
    place,      ///< A variable, or something in one.
    temporary,  ///< Nobody yet.
    view,       ///< It is a piece of another.
    reference,  ///< The caller, who lets it be changed.
    box,        ///< It is a number in a list or a map, and an object there.
  };

  std::string text;
  Binding binding = whole;
  Base base = number;
  int depth = 0;  ///< A text is letters at depth 1.
  Bounds bounds;  ///< Of it, or of the numbers in it.
  Int128 longest = longest_list;
  Holding holding = place;
  bool is_wide = false;      ///< Its type has more than 64 bits.
  bool is_short = false;     ///< Its type, or that of the numbers in it, may have only 32.
  bool is_foreign = false;   ///< Its numbers have LeetCode's type, which is not for arithmetic.
  bool is_array = false;     ///< A table, or a list as a user gives it.
  bool is_literal = false;   ///< A text that is written out, or a choice of such.
  bool is_constant = false;  ///< A number or a letter that is written out.
  /// How a declaration that shows its type says it, where that is shorter.
  std::optional<std::string> built;
  /// Of a map or a key. The fields above then describe a map's values.
  std::string type;

  bool is_text() const { return base == letter && depth == 1 && type.empty(); }
  bool is_scalar() const { return depth == 0 && type.empty(); }
  bool is_number() const { return base == number && is_scalar(); }
  std::string within(Binding needed) const { return binding < needed ? '(' + text + ')' : text; }
  /// The same kind of thing, in other words.
  Code worded(const Code& words, Holding its_holding = place) const;
};

/// What the functions of one file share.
struct Sheet {
  const Language& language;
  std::set<std::string> used;            ///< The patterns.
  std::set<std::string> function_names;  ///< No variable may hide these.
  bool needs_128_bits = false;
};

class Writer {
 public:
  struct Line {
    std::size_t depth;
    std::string text;
    bool opens_if = false;
    bool is_simple = false;  ///< It could be all that an `if` does.
    std::string declares;    ///< A variable, which some compilers want to see used.
  };
  /// Statements that have been written aside, to go in later or not at all.
  struct Aside {
    std::vector<Line> lines;
    std::set<std::string> names;
  };

  explicit Writer(Sheet& its_sheet) : sheet(its_sheet), language(its_sheet.language) {}

  /// The first of these patterns that the language has; or else the last.
  std::string first_of(std::initializer_list<std::string> keys) const;
  Code fill(const std::string& key, const std::vector<Code>& operands = {});
  Code type_of(const Code& value);
  /// As it stands in a list or a map.
  Code element_type_of(const Code& value);

  bool is_free(const std::string& name) const;
  /// Near `wanted`, and free to use until its block ends.
  std::string fresh_name(std::string wanted);
  void say(const std::string& key, const std::vector<Code>& operands = {});
  /// A blank line, unless the block starts here or has one.
  void gap();
  void open(const std::string& key, const std::vector<Code>& operands = {});
  /// Ends the block, and opens the one for the other case.
  void open_else(const std::string& key, const std::vector<Code>& operands = {});
  void close(const std::string& key = "end");
  /// For a declaration whose type shows only in the statements that follow it.
  void move_last_line_to(std::size_t place);
  /// Tells such a compiler of each variable that no later line has.
  void keep_unused();
  Aside aside(const std::function<void()>& write);
  void paste(const Aside& written);
  Code let(const std::string& name, const Code& value, bool changes = false);
  void change(const Code& variable, const std::string& symbol, const Code& value);

  Code literal(Int128 n);
  Code truth(bool holds) const;
  Code text_literal(const std::string& characters);
  Code as_number(const Code& value);
  Code as_test(const Code& value, bool holds = true);
  Code as_text(const Code& value);
  /// A list or a text that the receiver may keep; or only look at.
  Code owned(const Code& value);
  Code lent(const Code& value);

  /// `symbol` is the rule language's.
  Code arithmetic(const std::string& symbol, const Code& a, const Code& b);
  Code compared(const Code& a, const std::string& relation, const Code& b);
  Code joined(const Code& a, bool needs_both, const Code& b) const;
  Code power(const Code& base, const Code& exponent);
  Code magnitude(const Code& value);
  Code root(const Code& value);
  /// A function of numbers that fit 64 bits.
  Code applied(const std::string& key, std::vector<Code> operands, Bounds bounds);
  /// In 64 bits. Both throw `TooLarge` where those may be too few, unless `follows_the_rules`.
  Code narrowed(const Code& value);
  Bounds narrowed(Bounds bounds);
  /// With a type of 64 bits; of 32, where the language has one.
  Code lengthened(const Code& value);
  Code shortened(const Code& value);
  /// With the type that indices and sizes have.
  Code as_index(const Code& value);
  /// In the type that these bounds need.
  Code fitted(Code value, Bounds bounds);
  /// From 0 to the next power of 2, or as far both ways.
  static Bounds bits_of(Bounds bounds);

  Sheet& sheet;
  const Language& language;
  std::vector<Line> lines;
  std::vector<std::set<std::string>> names{1};  ///< By block.
  /// It writes users' own expressions. The rules fail where a step of those passes 64 bits, so the
  /// code need not be right there.
  bool follows_the_rules = true;

 private:
  bool joins_short_if();
  bool needs_width(Bounds bounds) const;
  Code widened(const Code& value);
  /// The language's own operator, which may round towards 0.
  Code infix(const Code& a, const std::string& symbol, const Code& b, Bounds bounds);
  Code shifted(const Code& a, bool is_left, const Code& b);
  Code divided(const Code& a, bool wants_remainder, const Code& b);
  Code extreme(const Code& a, bool is_min, const Code& b);
  /// Of two wide numbers.
  Code either_one(const Code& test, const Code& yes, const Code& no);
};

}  // namespace outplay::codegen
