#include "outplay/text/encoding.hpp"

#include <fmt/format.h>

#include <charconv>

namespace outplay {
namespace {

constexpr char32_t replacement = 0xFFFD;

bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

char32_t from_windows_1252(unsigned char byte) {
  switch (byte) {
    case 0x91: return U'‘';
    case 0x92: return U'’';
    case 0x93: return U'“';
    case 0x94: return U'”';
    case 0x96: return U'–';
    case 0x97: return U'—';
    default: return byte < 0xA0 ? replacement : byte;
  }
}

}  // namespace

Character first_character(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const Character stray{from_windows_1252(lead), 1};
  const std::uint32_t size = 2U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return stray;
  char32_t code = lead & (0x7F >> size);
  for (std::uint32_t i = 1; i < size; ++i) {
    if ((text[i] & 0xC0) != 0x80) return stray;
    code = (code << 6) | (text[i] & 0x3F);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  return overlong || is_surrogate(code) || code > 0x10FFFF ? stray : Character{code, size};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int more = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80 >> more) | (code >> (6 * more)));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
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
  const auto unit = [&](std::size_t at) -> std::optional<char32_t> {
    if (text.size() < at + 6 || text.substr(at, 2) != "\\u") return std::nullopt;
    std::uint32_t code = 0;
    const char* const end = text.data() + at + 6;
    if (std::from_chars(end - 4, end, code, 16).ptr != end) return std::nullopt;
    return code;
  };
  const std::optional<char32_t> first = unit(0);
  if (!first) return {};
  if (!is_surrogate(*first)) return {*first, 6};
  const char32_t second = unit(6).value_or(0);
  if (*first >= 0xDC00 || second < 0xDC00 || !is_surrogate(second)) return {replacement, 6};
  return {0x10000 + ((*first & 0x3FF) << 10) + (second & 0x3FF), 12};
}

void append_quoted(std::string& text, char32_t code) {
  // Control codes, and whatever would end the line.
  if (code < ' ' || code == 0x85 || code == 0x2028 || code == 0x2029) {
    text += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    return;
  }
  if (code == '"' || code == '\\' || code == U'“' || code == U'”') text += '\\';
  append_utf8(text, code);
}

bool is_utf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
  const auto half_zero = [&](std::size_t at) { return (bytes[at] == 0) != (bytes[at + 1] == 0); };
  if (bytes.size() < 2 || !half_zero(0)) return false;
  return bytes.size() == 2 || (bytes.size() >= 4 && half_zero(2));
}

std::optional<std::string> from_utf16(std::string_view bytes) {
  if (!is_utf16(bytes)) return std::nullopt;
  const std::size_t high = bytes[0] == 0 || bytes[0] == '\xFE' ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement;
    return (static_cast<unsigned char>(bytes[at + high]) << 8) |
           static_cast<unsigned char>(bytes[at + 1 - high]);
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = unit(0) == 0xFEFF ? 2 : 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (code >> 10 == 0xD800 >> 10 && unit(at + 2) >> 10 == 0xDC00 >> 10) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
    }
    append_utf8(text, is_surrogate(code) ? replacement : code);
  }
  return text;
}

std::string printable(std::string_view text, std::size_t most) {
  std::string shown;
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == most) return shown + "…";
    const auto [code, size] = first_character(text);
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    if (code == '\t' || code == 0xFEFF) {
      shown += ' ';
    } else {
      append_utf8(shown, control || reorders ? replacement : code);
    }
    text.remove_prefix(size);
  }
  return shown;
}

}  // namespace outplay
