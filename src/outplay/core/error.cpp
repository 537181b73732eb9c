// Messages that name settings: how a mention is marked, found and spelled.

#include "outplay/core/error.hpp"

#include <algorithm>
#include <optional>

namespace outplay {
namespace {

using AnySpeller = std::function<std::string(const Mention&)>;

// A mention is the opening mark, a letter for the setting, its value, and the closing mark.
constexpr char opening_mark = '\x01';
constexpr char closing_mark = '\x02';

/// Calls `text(piece)` and `mention(mention)` for the parts of a message in turn.
template <class OnText, class OnMention>
void take_apart(std::string_view message, OnText text, OnMention mention) {
  for (;;) {
    const std::size_t open = message.find(opening_mark);
    const std::size_t close = message.find(closing_mark, open);
    if (close == std::string_view::npos) break;
    const auto index = static_cast<std::size_t>(message[open + 1] - 'A');
    if (index >= all_settings().size()) break;
    text(message.substr(0, open));
    mention(Mention{static_cast<Setting>(index),
                    std::string(message.substr(open + 2, close - open - 2))});
    message.remove_prefix(close + 1);
  }
  text(message);
}

std::optional<std::string> spelled_whole(std::string_view piece, const AnySpeller& speller) {
  std::string words;
  bool offered = true;
  take_apart(
      piece, [&](std::string_view text) { words += text; },
      [&](const Mention& mention) {
        const std::string name = speller(mention);
        offered = offered && !name.empty();
        words += name;
      });
  return offered ? std::optional(words) : std::nullopt;
}

/// Empty if its first part cannot be said.
std::string spelled_sentence(std::string_view sentence, const AnySpeller& speller) {
  std::string words;
  for (std::size_t begin = 0; begin < sentence.size();) {
    const std::size_t end = std::min(
        {sentence.find("; ", begin + 1), sentence.find(", or ", begin + 1), sentence.size()});
    const auto part = spelled_whole(sentence.substr(begin, end - begin), speller);
    if (!part && begin == 0) return "";
    words += part.value_or(end == sentence.size() && sentence.ends_with('.') ? "." : "");
    begin = end;
  }
  return words;
}

}  // namespace

std::string as_option(const Mention& mention) {
  return std::string(info_of(mention.setting).name) + (mention.value.empty() ? "" : " ") +
         mention.value;
}

std::string marked(const Mention& mention) {
  const auto letter = static_cast<char>('A' + static_cast<int>(mention.setting));
  return std::string{opening_mark, letter} + mention.value + closing_mark;
}

std::string spelled(std::string_view message, const AnySpeller& speller) {
  if (const auto whole = spelled_whole(message, speller)) return *whole;
  std::string words;
  for (std::size_t begin = 0; begin < message.size();) {
    const std::size_t end = std::min(message.find(". ", begin), message.size() - 1) + 1;
    words += spelled_sentence(message.substr(begin, end - begin), speller);
    begin = end;
  }
  return words;
}

Error::Error(Kind kind, const std::string& message)
    : std::runtime_error(spelled(message)),
      kind_(kind),
      message_(std::make_shared<const std::string>(message)) {}

Error::Error(Kind kind, const std::string& message, Place place) : Error(kind, message) {
  place_ = std::make_shared<const Place>(std::move(place));
}

std::vector<Mention> Error::cure() const {
  std::vector<Mention> mentions;
  take_apart(
      *message_, [](std::string_view /*text*/) {},
      [&](const Mention& mention) { mentions.push_back(mention); });
  return mentions;
}

Error Error::worded(const AnySpeller& speller) const { return saying(spelled(*message_, speller)); }

Error Error::saying(const std::string& message) const {
  Error error(kind_, message);
  error.place_ = place_;
  return error;
}

void fail_input(const std::string& message) { throw Error(Error::Kind::input, message); }
void fail_budget(const std::string& message) { throw Error(Error::Kind::budget, message); }

}  // namespace outplay
