#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roadstar::formats {

enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object };

// A piece of a JSON document in two flat arrays, which the next piece reuses. Numbers keep their text,
// so that a long id loses no digit.
struct JsonPiece {
  struct Token {
    JsonKind kind;
    std::uint32_t line;
    std::uint32_t start;  // of the key, which the text follows
    std::uint32_t key_size;
    std::uint32_t text_size;
    std::uint32_t extent;  // the tokens of this value and of all that it holds
    double number;
  };
  std::vector<Token> tokens;
  std::string characters;
};

// A value in a piece, and an iterator over its siblings.
class Json {
 public:
  explicit Json(const JsonPiece& piece, std::size_t at = 0) : piece_(&piece), at_(at) {}

  [[nodiscard]] bool is(JsonKind kind) const { return token().kind == kind; }
  [[nodiscard]] bool is_scalar() const { return token().kind < JsonKind::array; }
  [[nodiscard]] std::size_t line() const { return token().line; }
  [[nodiscard]] double number() const { return token().number; }
  // Empty for an element of an array.
  [[nodiscard]] std::string_view key() const {
    return {piece_->characters.data() + token().start, token().key_size};
  }
  // Empty for null, an array or an object.
  [[nodiscard]] std::string_view text() const { return {key().data() + token().key_size, token().text_size}; }

  [[nodiscard]] Json begin() const { return Json(*piece_, at_ + 1); }
  [[nodiscard]] Json end() const { return Json(*piece_, at_ + token().extent); }
  [[nodiscard]] bool empty() const { return token().extent == 1; }
  [[nodiscard]] std::size_t size() const {
    std::size_t count = 0;
    for (Json child = begin(); child != end(); ++child) ++count;
    return count;
  }
  [[nodiscard]] std::optional<Json> find(std::string_view name) const {
    for (const Json member : *this) {
      if (member.key() == name) return member;
    }
    return std::nullopt;
  }
  [[nodiscard]] std::string_view text_of(std::string_view name) const {
    const auto member = find(name);
    return member ? member->text() : "";
  }
  // An array that starts with two numbers.
  [[nodiscard]] bool is_point() const {
    return is(JsonKind::array) && token().extent > 2 && begin().is(JsonKind::number) &&
           begin().end().is(JsonKind::number);
  }

  // A piece of its own that holds this value.
  [[nodiscard]] JsonPiece copy() const;

  Json operator*() const { return *this; }
  Json& operator++() { return *this = end(); }
  bool operator==(const Json&) const = default;

 private:
  [[nodiscard]] const JsonPiece::Token& token() const { return piece_->tokens[at_]; }

  const JsonPiece* piece_;
  std::size_t at_;
};

inline JsonPiece Json::copy() const {
  const auto first = piece_->tokens.begin() + static_cast<std::ptrdiff_t>(at_);
  JsonPiece own{{first, first + token().extent}};
  const JsonPiece::Token& last = own.tokens.back();
  own.characters =
      piece_->characters.substr(token().start, last.start + last.key_size + last.text_size - token().start);
  for (JsonPiece::Token& each : own.tokens) each.start -= token().start;
  return own;
}

}  // namespace roadstar::formats
