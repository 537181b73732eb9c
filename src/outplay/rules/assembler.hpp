#pragma once

#include <algorithm>
#include <map>
#include <string_view>
#include <vector>

#include "outplay/core/wording.hpp"
#include "outplay/rules/builtins.hpp"
#include "outplay/rules/program.hpp"
#include "outplay/text/encoding.hpp"

namespace outplay::rules {

/// Appends instructions to a program, hands out registers, and patches jumps.
class Assembler {
 public:
  /// The jumps that go to one place, which is not yet known.
  using Label = std::vector<std::size_t>;

  explicit Assembler(Program& program) : program_(program) { constant(0); }

  std::uint32_t here() const { return static_cast<std::uint32_t>(program_.code.size()); }
  /// The place in the source that the next instructions stand for.
  void point_at(std::size_t at) { at_ = at; }

  Register fresh(Word initial = 0) {
    program_.registers.push_back(initial);
    return static_cast<Register>(program_.registers.size() - 1);
  }
  Register constant(Word value) {
    const auto [entry, added] = constants_.try_emplace(value);
    if (added) entry->second = fresh(value);
    return entry->second;
  }
  Register text(std::string_view characters) {
    const std::size_t offset = program_.literals.size();
    for (const char32_t code : code_points(characters)) program_.literals.push_back(code);
    if (program_.literals.size() > 4 * Source::largest) too_large();
    return fresh(handle(offset, program_.literals.size() - offset));
  }

  void emit(const Instruction& instruction) {
    if (here() == longest_code) too_large();
    program_.code.push_back(instruction);
    program_.places.push_back(static_cast<std::uint32_t>(at_));
  }
  Register compute(Op op, Register a, Register b = 0) {
    const Register to = fresh();
    emit({.op = op, .to = to, .a = a, .b = b});
    return to;
  }
  Register call(std::string_view builtin, Register a, Register b = 0, Register c = 0,
                int levels = 0) {
    const Register to = fresh();
    emit({Op::call, builtin_index(builtin), static_cast<std::uint8_t>(levels), to, a, b, c});
    return to;
  }
  void copy(Register to, Register from) { emit({.op = Op::copy, .to = to, .a = from}); }

  bool allocates_since(std::uint32_t start) const {
    return std::any_of(program_.code.begin() + start, program_.code.end(),
                       [](const Instruction& i) {
                         return i.op == Op::close_list ||
                                (i.op == Op::call && !is_scalar(builtins()[i.builtin].name));
                       });
  }

  void jump(Label& label, Op op = Op::jump, Register a = 0, Register b = 0) {
    label.push_back(here());
    emit({.op = op, .a = a, .b = b});
  }
  void place(const Label& label) {
    for (const std::size_t jump : label) program_.code[jump].to = here();
  }

  [[noreturn]] void too_large() const {
    program_.source.fail(at_, fmt::format("The rules come to more than {} steps, with each use of "
                                          "a let written out. Shorten them.",
                                          grouped(longest_code)));
  }

  static constexpr std::uint32_t longest_code = 200'000;

 private:
  /// The common builtins that make no list.
  static bool is_scalar(std::string_view name) {
    return name == "sum" || name == "list.slice" || name == "text.at" || name == "list.compare" ||
           name == "<<" || name == ">>";
  }

  Program& program_;
  std::map<Word, Register> constants_;
  std::size_t at_ = 0;
};

}  // namespace outplay::rules
