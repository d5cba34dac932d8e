#include "formats/text/json_stream.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kDeepest = 100;
constexpr std::size_t kMostTokens = 8'000'000;
constexpr std::size_t kMostCharacters = 250'000'000;

// The input as the parser wants it, a character at a time.
class Characters {
 public:
  explicit Characters(Input& input) : input_(input) { look(); }

  struct Iterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Characters* text;
    char operator*() const { return *text->at_; }
    Iterator& operator++() {
      text->line_ += *text->at_++ == '\n' ? 1 : 0;
      return *this;
    }
    bool operator==(const Iterator&) const { return text->ended(); }
  };

  bool ended() { return at_ == end_ && !refill(); }
  // Moves to the next document, if there is one.
  bool skip_blanks() {
    for (Iterator at{this}; !ended() && static_cast<unsigned char>(*at) <= ' ';) ++at;
    return !ended();
  }
  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] Where where() const { return {input_.name(), line_}; }

 private:
  void look() {
    at_ = input_.ahead().data();
    end_ = at_ + input_.ahead().size();
  }
  [[gnu::noinline]] bool refill() {
    input_.skip(input_.ahead().size());
    const bool more = input_.extend();
    look();
    return more;
  }

  Input& input_;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
  std::size_t line_ = 1;
};

// Gathers the parser's events into pieces.
class Gatherer {
 public:
  Gatherer(const Characters& text, JsonHandler& handler) : text_(text), handler_(handler) {}

  bool null() { return scalar(JsonKind::null, ""); }
  bool boolean(bool value) { return scalar(JsonKind::boolean, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return integer(value); }
  bool number_unsigned(std::uint64_t value) { return integer(value); }
  bool number_float(double value, const std::string& text) { return scalar(JsonKind::number, text, value); }
  bool string(const std::string& text) { return scalar(JsonKind::string, text); }
  static bool binary(const nlohmann::json::binary_t&) { return false; }
  bool start_object(std::size_t) { return open(JsonKind::object); }
  bool start_array(std::size_t) { return open(JsonKind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(const std::string& name) {
    piece_.characters += name;
    key_size_ = name.size();
    return true;
  }

  bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) {
    constexpr std::size_t kLongestReason = 160;
    std::string_view reason = error.what();
    if (reason.find("ill-formed UTF-8") != std::string_view::npos) fail_encoding(text_.where());
    const std::size_t dash = reason.find(" - ");
    const std::size_t column = reason.find(", column ");
    const std::string_view place =
        column < dash ? reason.substr(column, reason.find(':', column) - column) : "";
    reason.remove_prefix(dash == std::string_view::npos ? reason.find("] ") + 2 : dash + 3);
    fail("{}{}: broken JSON: {}; correct the file there", text_.where().text(), place,
         printable(reason.substr(0, kLongestReason)));
  }

 private:
  template <class Integer>
  bool integer(Integer value) {
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
    return scalar(JsonKind::number, {digits.data(), end}, static_cast<double>(value));
  }

  void add(JsonKind kind, std::string_view text, double number) {
    if (piece_.tokens.size() == kMostTokens || piece_.characters.size() + text.size() > kMostCharacters) {
      fail(
          "{}: one JSON value holds more than {} others or {} MB, which is the limit; list the roads under "
          "\"roads\"",
          text_.where().text(), kMostTokens, kMostCharacters / 1'000'000);
    }
    const auto narrow = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
    piece_.tokens.push_back({kind, narrow(text_.line()), narrow(piece_.characters.size() - key_size_),
                             narrow(key_size_), narrow(text.size()), 1, number});
    piece_.characters += text;
    key_size_ = 0;
  }

  bool scalar(JsonKind kind, std::string_view text, double number = 0) {
    add(kind, text, number);
    return hand_over();
  }

  bool open(JsonKind kind) {
    if (++depth_ > kDeepest) {
      fail("{}: the JSON is nested more than {} deep, which is the limit; is this a map?",
           text_.where().text(), kDeepest);
    }
    if (open_.empty() && handler_.enter(piece_.characters, kind)) {
      piece_.characters.clear();
      key_size_ = 0;
      return true;
    }
    open_.push_back(piece_.tokens.size());
    add(kind, "", 0);
    return true;
  }

  bool close() {
    --depth_;
    if (open_.empty()) {
      handler_.leave();
      return true;
    }
    piece_.tokens[open_.back()].extent = static_cast<std::uint32_t>(piece_.tokens.size() - open_.back());
    open_.pop_back();
    return hand_over();
  }

  bool hand_over() {
    if (!open_.empty()) return true;
    handler_.take(Json(piece_));
    piece_.tokens.clear();
    piece_.characters.clear();
    return true;
  }

  const Characters& text_;
  JsonHandler& handler_;
  JsonPiece piece_;
  std::vector<std::size_t> open_;  // the piece's unfinished arrays and objects
  std::size_t key_size_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

std::string json_text(Json value) {
  if (value.is(JsonKind::string)) return nlohmann::json(value.text()).dump();
  if (value.is_scalar()) return std::string(value.is(JsonKind::null) ? "null" : value.text());
  std::string items;
  for (const Json item : value)
    append_listed(
        items, (value.is(JsonKind::object) ? nlohmann::json(item.key()).dump() + ':' : "") + json_text(item));
  return value.is(JsonKind::object) ? '{' + items + '}' : '[' + items + ']';
}

void stream_json(Input& input, JsonHandler& handler) {
  Characters text(input);
  Gatherer gatherer(text, handler);
  while (text.skip_blanks()) {
    const Characters::Iterator at{&text};
    nlohmann::json::sax_parse(at, at, &gatherer, nlohmann::json::input_format_t::json, /*strict=*/false);
  }
}

}  // namespace roadstar::formats
