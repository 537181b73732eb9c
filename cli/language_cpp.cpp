#include <array>

#include "languages.hpp"
#include "outplay/core/wording.hpp"
#include "process.hpp"

namespace outplay::cli {
namespace {

// The function is called by its name, with the types of its own parameters, so it may be
// overloaded.
constexpr std::string_view cpp_harness = R"harness(#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;
#define main main_of_the_solution
#line 1 "solution.cpp"
@CODE@

#line 1 "harness"
struct OutplayCall @BASE@ {
  static void shape(@PARAMETERS@);
  template <class... A> static auto call(A&... given) { return @CALLEE@(given...); }
};
#undef main
#undef int
namespace outplay_harness {
template <class T> void get(istream& in, T& value) { long long n; in >> n; value = n; }
void get(istream& in, char& value) { in.get(); value = in.get(); in.get(); }
void get(istream& in, string& value) {
  in.get();
  for (char c; (c = in.get()) != '"';) value += c == '\\' ? in.get() : c;
}
template <class T> void get(istream& in, vector<T>& all) {
  const bool is_text = in.get() == '"';
  while (in.peek() != (is_text ? '"' : ']')) {
    if (in.peek() == ',' && !is_text) in.get();
    all.emplace_back();
    if constexpr (is_same_v<T, char>) all.back() = in.get(); else get(in, all.back());
  }
  in.get();
}
template <class T> void put(const T& value) {
  if constexpr (is_same_v<T, bool>) cout << (value ? " true" : " false");
  else if constexpr (requires { cout << value; }) cout << ' ' << value;
  else if constexpr (requires { value.begin(); }) for (const auto& item : value) put(item);
  else apply([](const auto&... items) { (put(items), ...); }, value);
}
template <class T, class Move> void put(const pair<T, vector<Move>>& value) {
  put(value.first);
  cout << " [";
  for (size_t i = 0; i < value.second.size(); ++i) { if (i > 0) cout << ','; put(value.second[i]); }
  cout << ']';
}
template <class... A> void serve(void (*)(A...)) {
  for (string line; getline(cin, line);) {
    istringstream in(line);
    tuple<decay_t<A>...> given;
    apply([&](auto&... each) { ((in.get(), outplay_harness::get(in, each)), ...); }, given);
    const auto result = apply([](auto&... each) { return OutplayCall::call(each...); }, given);
    cout << "\n@outplay";
    outplay_harness::put(result);
    cout << " " << endl;
  }
}
}
int main() { outplay_harness::serve(static_cast<decltype(OutplayCall::shape)*>(nullptr)); }
)harness";

Texts cpp_files(const Submission& it) {
  const Function& function = it.function;
  std::vector<std::string> parameters;
  for (std::size_t i = 0; i < std::min(it.arguments, function.parameters.size()); ++i)
    parameters.push_back(function.parameters[i].text);
  const std::string scope = function.owner.empty() ? "::" : "::" + function.owner + "::";
  const std::string object = fmt::format("std::make_unique<::{}>()->", function.owner);
  return {
      {"harness.cpp",
       filled(cpp_harness, {{"CODE", it.code},
                            {"BASE", function.is_in_class ? ": " + function.owner : ""},
                            {"PARAMETERS", fmt::format("{}", fmt::join(parameters, ", "))},
                            {"CALLEE", (function.is_in_class ? object : scope) + function.name}})}};
}

struct NewFeature {
  std::string_view tokens;
  std::string_view name;
  std::string_view macro;  ///< A compiler that has the feature defines this.
};

constexpr auto new_features = std::to_array<NewFeature>({
    {"this auto", "'this auto'", "__cpp_explicit_this_parameter"},
    {"this const", "'this const auto'", "__cpp_explicit_this_parameter"},
    {"ranges : : to", "ranges::to", "__cpp_lib_ranges_to_container"},
    {"fold_left", "ranges::fold_left", "__cpp_lib_ranges_fold"},
    {"fold_left_first", "ranges::fold_left_first", "__cpp_lib_ranges_fold"},
    {"fold_right", "ranges::fold_right", "__cpp_lib_ranges_fold"},
    {"ranges : : contains", "ranges::contains", "__cpp_lib_ranges_contains"},
    {"ranges : : iota", "ranges::iota", "__cpp_lib_ranges_iota"},
    {"ranges : : find_last", "ranges::find_last", "__cpp_lib_ranges_find_last"},
    {"views : : zip", "views::zip", "__cpp_lib_ranges_zip"},
    {"views : : zip_transform", "views::zip_transform", "__cpp_lib_ranges_zip"},
    {"views : : adjacent", "views::adjacent", "__cpp_lib_ranges_zip"},
    {"views : : pairwise", "views::pairwise", "__cpp_lib_ranges_zip"},
    {"views : : enumerate", "views::enumerate", "__cpp_lib_ranges_enumerate"},
    {"views : : slide", "views::slide", "__cpp_lib_ranges_slide"},
    {"views : : chunk", "views::chunk", "__cpp_lib_ranges_chunk"},
    {"views : : chunk_by", "views::chunk_by", "__cpp_lib_ranges_chunk_by"},
    {"views : : stride", "views::stride", "__cpp_lib_ranges_stride"},
    {"views : : repeat", "views::repeat", "__cpp_lib_ranges_repeat"},
    {"views : : join_with", "views::join_with", "__cpp_lib_ranges_join_with"},
    {"cartesian_product", "views::cartesian_product", "__cpp_lib_ranges_cartesian_product"},
    {"flat_map <", "std::flat_map", "__cpp_lib_flat_map"},
    {"flat_set <", "std::flat_set", "__cpp_lib_flat_set"},
    {"mdspan", "std::mdspan", "__cpp_lib_mdspan"},
    {"generator <", "std::generator", "__cpp_lib_generator"},
    {"format (", "std::format", "__cpp_lib_format"},
    {"println (", "std::println", "__cpp_lib_print"},
    {"std : : print", "std::print", "__cpp_lib_print"},
});

std::string lacking_features(const Submission& it) {
  const std::string macros =
      run_program("c++ -std=c++2b -x c++ -E -dM -", "#include <version>", std::chrono::minutes(1))
          .output;
  std::vector<std::string> lacking;
  for (const NewFeature& feature : new_features) {
    if (it.tokens.has(feature.tokens) &&
        macros.find(fmt::format("#define {} ", feature.macro)) == std::string::npos)
      lacking.emplace_back(feature.name);
  }
  if (lacking.empty()) return "";
  return fmt::format(
      "It uses {}, which LeetCode's C++23 has and this compiler lacks. Put a newer c++ first on "
      "the "
      "PATH, or do without.",
      listed(lacking, "and"));
}

}  // namespace

Language cpp_language() {
  return {"C++",       ".cpp .cc .cxx .hpp",
          Syntax::cpp, "c++",
          cpp_files,   "c++ -std=c++2b -O2 -w -fno-access-control harness.cpp -o program",
          "./program", lacking_features};
}

}  // namespace outplay::cli
