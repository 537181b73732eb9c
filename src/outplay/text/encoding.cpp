#include "outplay/text/encoding.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <iterator>

#include "outplay/core/wording.hpp"

namespace outplay {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;

bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

char32_t from_windows_1252(unsigned char byte) {
  // It is Latin-1 but for these, from 0x80. Windows keeps the five that it leaves undefined.
  constexpr std::u16string_view own = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  return byte >= 0x80 && byte < 0x80 + own.size() ? own[byte - 0x80] : byte;
}

/// Blocks of ASCII, which is all that most large files hold, need no closer look.
bool is_utf8(std::string_view bytes) {
  constexpr std::size_t block = 1024;
  for (; bytes.size() >= block; bytes.remove_prefix(block)) {
    std::array<std::uint64_t, 4> seen{};
    for (std::size_t at = 0; at < block; at += sizeof seen) {
      std::array<std::uint64_t, 4> words;
      std::memcpy(words.data(), &bytes[at], sizeof words);
      for (std::size_t i = 0; i < seen.size(); ++i) seen[i] |= words[i];
    }
    if (((seen[0] | seen[1] | seen[2] | seen[3]) & 0x8080'8080'8080'8080) != 0) break;
  }
  return utf8::is_valid(bytes.begin(), bytes.end());
}

[[noreturn]] void fail_damaged(std::string_view encoding) {
  fail_input("The text starts as {}, but is damaged or cut short. Save it again, as UTF-8.",
             encoding);
}

/// Requires a byte-order mark, which it drops.
template <class Unit>
std::string from_wide(std::string_view bytes) {
  constexpr std::string_view name = sizeof(Unit) == 2 ? "UTF-16" : "UTF-32";
  if (bytes.size() % sizeof(Unit) != 0) fail_damaged(name);
  const bool is_big_endian = !bytes.starts_with('\xFF');
  std::basic_string<Unit> units((bytes.size() / sizeof(Unit)) - 1, 0);
  for (std::size_t i = sizeof(Unit); i < bytes.size(); ++i) {
    const std::size_t place = (is_big_endian ? ~i : i) % sizeof(Unit);
    units[(i / sizeof(Unit)) - 1] |= Unit{static_cast<unsigned char>(bytes[i])} << (8 * place);
  }
  try {
    if constexpr (sizeof(Unit) == 2) return utf8::utf16to8(units);
    if constexpr (sizeof(Unit) == 4) return utf8::utf32to8(units);
  } catch (const utf8::exception&) {
    fail_damaged(name);
  }
}

}  // namespace

Character first_character(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const char* const begin = text.data();
  const char* next = begin;
  if (utf8::find_invalid(begin, begin + std::min<std::size_t>(text.size(), 4)) == begin)
    return {from_windows_1252(lead), 1};
  const char32_t code = utf8::unchecked::next(next);
  return {code, static_cast<std::uint32_t>(next - begin)};
}

void append_utf8(std::string& text, char32_t code) {
  utf8::unchecked::append(is_surrogate(code) || code > 0x10FFFF ? replacement : code,
                          std::back_inserter(text));
}

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  for (Character c; !text.empty(); text.remove_prefix(c.size)) {
    c = first_character(text);
    codes += c.code;
  }
  return codes;
}

Character first_escape(std::string_view text) {
  if (text.size() < 2 || text[0] != '\\') return {};
  if (const std::size_t i = std::string_view("bfnrt").find(text[1]); i != std::string_view::npos)
    return {U"\b\f\n\r\t"[i], 2};
  const auto unit = [&](std::size_t at) -> std::optional<char16_t> {
    if (text.size() < at + 6 || text.substr(at, 2) != "\\u") return std::nullopt;
    std::uint16_t code = 0;
    const char* const end = text.data() + at + 6;
    if (std::from_chars(end - 4, end, code, 16).ptr != end) return std::nullopt;
    return code;
  };
  const std::optional<char16_t> first = unit(0);
  if (!first) return {};
  if (!is_surrogate(*first)) return {*first, 6};
  const char16_t second = unit(6).value_or(0);
  if (*first >= 0xDC00 || second < 0xDC00 || !is_surrogate(second)) return {replacement, 6};
  return {first_character(utf8::utf16to8(std::u16string{*first, second})).code, 12};
}

void append_quoted(std::string& text, char32_t code) {
  if (is_control(code)) {
    text += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    return;
  }
  if (code == '"' || code == '\\' || code == U'“' || code == U'”') text += '\\';
  append_utf8(text, code);
}

bool is_wide(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
         bytes.substr(0, 2).find('\0') != std::string_view::npos;
}

std::optional<std::string> decoded(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
    return from_wide<char32_t>(bytes);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    return from_wide<char16_t>(bytes);
  if (is_wide(bytes))
    fail_input(
        "The text has a zero byte at its start, as UTF-16 without a byte-order mark does. Save it "
        "as UTF-8.");
  if (is_utf8(bytes)) return std::nullopt;
  if (bytes.starts_with("\xEF\xBB\xBF")) fail_damaged("UTF-8");
  std::string text;
  for (const char byte : bytes) append_utf8(text, from_windows_1252(byte));
  return text;
}

std::string printable(std::string_view text, std::size_t most) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == most) return shown + "…";
    const auto [code, size] = first_character(text);
    if (code == '\t' || code == 0xFEFF) {
      shown += ' ';
    } else {
      append_utf8(shown, is_control(code) ? replacement : code);
    }
    text.remove_prefix(size);
  }
  return shown;
}

std::string without_controls(std::string_view text) {
  std::string shown;
  for (Character c; !text.empty(); text.remove_prefix(c.size)) {
    c = first_character(text);
    if (text.starts_with("\r\n")) continue;
    append_utf8(shown,
                is_control(c.code) && c.code != '\n' && c.code != '\t' ? replacement : c.code);
  }
  return shown;
}

}  // namespace outplay
