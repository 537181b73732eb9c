#pragma once

// Characters, whatever an editor or a spreadsheet saved them as.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace outplay {

struct Character {
  char32_t code = 0;
  std::uint32_t size = 0;  ///< In bytes; 0 at the end of the text.
};

/// Would it steer a terminal, end or reorder a line, or be forbidden in XML?
constexpr bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x061C || code == 0x200E ||
         code == 0x200F || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

/// The character that starts `text`. A byte that is not UTF-8 is read as Windows-1252.
Character first_character(std::string_view text);

void append_utf8(std::string& text, char32_t code);

std::u32string code_points(std::string_view text);

/// The character that `\n`, `\u00e9` or another such escape of JSON's at the start of `text` stands
/// for; of size 0 if there is none.
Character first_escape(std::string_view text);

/// Appends a character as it stands inside double quotes, where a control is an escape.
void append_quoted(std::string& text, char32_t code);

/// Do the bytes start as UTF-16 or UTF-32 does? Then even their line breaks need decoding.
bool is_wide(std::string_view bytes);

/// Bytes as UTF-8 text; nothing if they are that already. They are in the encoding that their
/// byte-order mark names, or UTF-8, or else Windows-1252. Throws if they break their mark, or are
/// wide and have none.
std::optional<std::string> decoded(std::string_view bytes);

/// Valid UTF-8 that is safe to show: no control codes, and at most `most` characters before a "…".
std::string printable(std::string_view text, std::size_t most = 40);

/// The same for a text of any length, which keeps its line breaks and tabs.
std::string without_controls(std::string_view text);

}  // namespace outplay
