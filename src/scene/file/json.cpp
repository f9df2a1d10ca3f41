#include "scene/file/json.hpp"

#include <yyjson.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace mirrorball {

struct JsonState {
  std::string fileName;
  std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> document{nullptr, yyjson_doc_free};
  std::optional<Error> error;
};

namespace {

std::string_view textOf(yyjson_val* value) {
  return {yyjson_get_str(value), yyjson_get_len(value)};
}

bool nestsTooDeeply(std::string_view text) {
  int depth = 0;
  bool inText = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') inText = !inText;
    if (inText) {
      if (letter == '\\') ++at;
    } else if (letter == '[' || letter == '{') {
      if (++depth > kMaxJsonDepth) return true;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return false;
}

/// The way from `parent` down to `wanted`, such as ".objects[2].shape".
std::optional<std::string> placeOf(yyjson_val* wanted, yyjson_val* parent) {
  if (parent == wanted) return "";
  yyjson_arr_iter items = yyjson_arr_iter_with(parent);
  while (yyjson_val* item = yyjson_arr_iter_next(&items)) {
    if (const auto rest = placeOf(wanted, item)) {
      return "[" + std::to_string(items.idx - 1) + "]" + *rest;
    }
  }
  yyjson_obj_iter keys = yyjson_obj_iter_with(parent);
  while (yyjson_val* key = yyjson_obj_iter_next(&keys)) {
    if (const auto rest = placeOf(wanted, yyjson_obj_iter_get_val(key))) {
      return "." + std::string(textOf(key).substr(0, 80)) + *rest;
    }
  }
  return std::nullopt;
}

/// Of the UTF-8 sequence that starts `text`, or 0 if it is malformed.
std::size_t sequenceLength(std::string_view text) {
  const auto byte = [&](std::size_t at) {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
  };
  const int first = byte(0);
  if (first < 0x80) return 1;
  if (first < 0xC2 || first > 0xF4) return 0;
  if ((first == 0xE0 && byte(1) < 0xA0) || (first == 0xED && byte(1) > 0x9F)) return 0;
  if ((first == 0xF0 && byte(1) < 0x90) || (first == 0xF4 && byte(1) > 0x8F)) return 0;
  const std::size_t length = 2 + (first >= 0xE0 ? 1 : 0) + (first >= 0xF0 ? 1 : 0);
  for (std::size_t at = 1; at < length; ++at) {
    if (byte(at) < 0x80 || byte(at) > 0xBF) return 0;
  }
  return length;
}

std::string enclosed(char open, const std::vector<std::string>& entries, char close) {
  std::size_t width = 0;
  for (const std::string& entry : entries) width += entry.size() + 2;
  const bool oneLine = width <= 88;
  std::string text(1, open);
  for (const std::string& entry : entries) {
    if (text.size() > 1) text += oneLine ? ", " : ",";
    if (!oneLine) text += "\n  ";
    for (const char letter : entry) {
      text += letter;
      if (letter == '\n') text += "  ";
    }
  }
  if (!oneLine) text += '\n';
  return text + close;
}

}  // namespace

bool Json::isNumber() const { return yyjson_is_num(value_); }
bool Json::isText() const { return yyjson_is_str(value_); }
bool Json::isArray() const { return yyjson_is_arr(value_); }
bool Json::isObject() const { return yyjson_is_obj(value_); }

void Json::fail(std::string_view cause) const {
  if (state_->error) return;
  std::string place = placeOf(value_, yyjson_doc_get_root(state_->document.get())).value_or("");
  if (place.starts_with('.')) place.erase(0, 1);
  if (!place.empty()) place += ": ";
  state_->error = Error{state_->fileName + ": " + place + std::string(cause)};
}

bool Json::expect(bool matches, std::string_view type) const {
  if (!matches && value_ != nullptr) fail("must be " + std::string(type));
  return matches;
}

Json Json::operator[](std::string_view key) const {
  expect(isObject(), "an object");
  return {yyjson_obj_getn(value_, key.data(), key.size()), state_};
}

Json Json::required(std::string_view key) const {
  const Json found = (*this)[key];
  if (!found) fail("needs \"" + std::string(key) + "\"");
  return found;
}

void Json::allowKeys(std::span<const std::string_view> keys) const {
  std::vector<bool> seen(keys.size());
  for (const Member& member : members()) {
    const auto known = std::ranges::find(keys, member.key);
    if (state_->error) return;
    if (known == keys.end()) {
      fail(unknownName("key", member.key, keys).error().message);
    } else if (seen[known - keys.begin()]) {
      member.value.fail("is given twice");
    } else {
      seen[known - keys.begin()] = true;
    }
  }
}

bool Json::boolean(bool fallback) const {
  return expect(yyjson_is_bool(value_), "true or false") ? yyjson_get_bool(value_) : fallback;
}

float Json::number(float fallback, float low, float high) const {
  if (!expect(isNumber(), "a number")) return fallback;
  const auto number = static_cast<float>(std::clamp(yyjson_get_num(value_), -1e38, 1e38));
  if (number >= low && number <= high) return number;
  fail("must be from " + numberText(low) + " to " + numberText(high) + ", not " + scalarText());
  return fallback;
}

std::string Json::text(std::string_view fallback) const {
  return std::string(expect(isText(), "text in quotes") ? textOf(value_) : fallback);
}

vec3 Json::vector(vec3 fallback, float low, float high) const {
  if (!expect(yyjson_arr_size(value_) == 3, "three numbers, as in [0, 1, 0]")) return fallback;
  const std::vector<Json> numbers = items();
  for (int axis = 0; axis < 3; ++axis) {
    fallback[axis] = numbers[axis].number(fallback[axis], low, high);
  }
  return fallback;
}

int Json::choice(std::string_view kind, std::span<const std::string_view> names,
                 int fallback) const {
  if (!expect(isText(), "text in quotes") || state_->error) return fallback;
  const auto found = std::ranges::find(names, textOf(value_));
  if (found != names.end()) return static_cast<int>(found - names.begin());
  fail(unknownName(kind, textOf(value_), names).error().message);
  return fallback;
}

std::string Json::scalarText() const {
  if (yyjson_is_bool(value_)) return yyjson_get_bool(value_) ? "true" : "false";
  if (isNumber()) return numberText(yyjson_get_num(value_));
  return expect(isText(), "true, false, a number or text") ? text() : "";
}

std::size_t Json::size() const { return expect(isArray(), "a list") ? yyjson_arr_size(value_) : 0; }

std::vector<Json> Json::items() const {
  std::vector<Json> all;
  all.reserve(size());
  yyjson_arr_iter items = yyjson_arr_iter_with(value_);
  while (yyjson_val* item = yyjson_arr_iter_next(&items)) all.push_back({item, state_});
  return all;
}

std::vector<std::string> Json::texts() const {
  std::vector<std::string> texts;
  for (const Json& item : items()) texts.push_back(item.text());
  return texts;
}

std::vector<Json::Member> Json::members() const {
  expect(isObject(), "an object");
  std::vector<Member> all;
  yyjson_obj_iter keys = yyjson_obj_iter_with(value_);
  while (yyjson_val* key = yyjson_obj_iter_next(&keys)) {
    all.push_back({textOf(key), {yyjson_obj_iter_get_val(key), state_}});
  }
  return all;
}

bool Json::failed() const { return state_->error.has_value(); }

JsonDocument::JsonDocument(std::string_view text, std::string_view fileName)
    : state_(std::make_shared<JsonState>()) {
  state_->fileName = fileName;
  const auto refuse = [&](const std::string& why) { state_->error = {state_->fileName + why}; };
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.empty()) {
    refuse(": the file is empty");
  } else if (text.size() > kMaxJsonBytes) {
    refuse(": larger than the limit of " + std::to_string(kMaxJsonBytes >> 20U) + " MB of JSON");
  } else if (nestsTooDeeply(text)) {
    refuse(": nested deeper than the limit of " + std::to_string(kMaxJsonDepth) + " levels");
  } else {
    std::string copy(text);
    yyjson_read_err error{};
    state_->document.reset(yyjson_read_opts(copy.data(), copy.size(), 0, nullptr, &error));
    if (state_->document) return;
    const std::string_view before = text.substr(0, error.pos);
    const auto line = 1 + std::ranges::count(before, '\n');
    refuse(":" + std::to_string(line) + ": not valid JSON: " + error.msg);
  }
}

Json JsonDocument::root() const {
  return {yyjson_doc_get_root(state_->document.get()), state_.get()};
}

Result<> JsonDocument::status() const {
  if (state_->error) return failure(*state_->error);
  return {};
}

std::string jsonText(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const std::size_t length = sequenceLength(text);
    if (byte < ' ' || length == 0) {  // A stray byte is kept as the Latin-1 letter it may be.
      quoted += {'\\', 'u', '0', '0', kDigits[byte / 16], kDigits[byte % 16]};
    } else {
      if (byte == '"' || byte == '\\') quoted += '\\';
      quoted += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return quoted + '"';
}

std::string jsonNumber(float number) {
  std::array<char, 32> text{};
  for (int digits = 6; digits <= 9; ++digits) {
    (void)std::snprintf(text.data(), text.size(), "%.*g", digits, number);
    if (static_cast<float>(std::strtod(text.data(), nullptr)) == number) break;
  }
  return text.data();
}

std::string jsonVector(vec3 vector) {
  return jsonArray({jsonNumber(vector.x), jsonNumber(vector.y), jsonNumber(vector.z)});
}

std::string jsonArray(const std::vector<std::string>& items) { return enclosed('[', items, ']'); }

std::string jsonTexts(std::vector<std::string> texts) {
  for (std::string& text : texts) text = jsonText(text);
  return jsonArray(texts);
}

std::string jsonObject(const JsonMembers& members) {
  std::vector<std::string> entries;
  entries.reserve(members.size());
  for (const auto& [key, value] : members) entries.push_back(jsonText(key) + ": " + value);
  return enclosed('{', entries, '}');
}

std::string compactJson(std::string_view json) {
  std::string compact;
  bool inText = false;
  bool escaped = false;
  for (const char letter : json) {
    if (inText || (letter != ' ' && letter != '\n')) compact += letter;
    if (letter == '"' && !escaped) inText = !inText;
    escaped = letter == '\\' && !escaped;
  }
  return compact;
}

}  // namespace mirrorball
