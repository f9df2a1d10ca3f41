#include "course/exercise.hpp"

#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text_scan.hpp"
#include "gl/glsl_text.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kMostChecks = 100;

std::string essenceOf(std::string_view code) {
  std::string essence = gl::withoutComments(code);
  std::erase_if(essence, [](char letter) { return letter <= ' '; });
  return essence;
}

/// Cuts `text` at the mark, and gives what followed it.
std::string_view cutAt(std::string_view& text, std::string_view mark) {
  const std::size_t at = text.find(mark);
  const std::string_view rest = at == std::string_view::npos ? "" : text.substr(at + mark.size());
  text = trimmed(text.substr(0, at));
  return trimmed(rest);
}

/// Empty unless the text is nothing but numbers, with commas between and perhaps brackets around.
std::vector<float> numbersIn(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  std::vector<float> numbers;
  while (!text.empty()) {
    const std::string_view rest = cutAt(text, ",");
    const std::string number(std::exchange(text, rest));
    char* end = nullptr;
    numbers.push_back(static_cast<float>(std::strtod(number.c_str(), &end)));
    if (number.empty() || *end != 0 || !std::isfinite(numbers.back())) return {};
  }
  return numbers;
}

Result<Check> parseCheck(std::string_view line) {
  Check check{.label = std::string(cutAt(line, "//"))};
  std::string_view answer = cutAt(line, "->");
  const std::string_view tolerance = cutAt(answer, "within");
  check.call = line;
  check.expected = numbersIn(answer);
  if (line.empty() || check.expected.empty() || check.expected.size() > 4)
    return failure("it must be a call, an arrow -> and one to four numbers");
  // A lesson can come from a link, so it brings expressions but no statements.
  if (line.find_first_of(";{}#\\") != std::string_view::npos || line.contains("/*"))
    return failure("the call must be one expression");
  if (tolerance.empty()) return check;
  const std::vector<float> numbers = numbersIn(tolerance);
  if (numbers.size() != 1 || numbers[0] < 0) return failure("`within` needs one number");
  check.tolerance = numbers[0];
  return check;
}

}  // namespace

Result<> Exercise::layOver(std::string& file) const {
  if (place.function.empty()) {
    file = starter;
    return {};
  }
  const std::optional<std::string_view> solution = findFunction(file, place.function);
  if (!solution)
    return failure(place.path + " " + quoteFunction("", place.function).error().message);
  const std::string_view lines(starter.data(), starter.find_last_not_of('\n') + 1);
  file.replace(solution->data() - file.data(), solution->size(), lines);
  return {};
}

bool Exercise::isAttempted(const gl::ShaderSources::Edits& edits) const {
  const auto edit = edits.find(place.path);
  return edit != edits.end() &&
         (place.function.empty() ? essenceOf(edit->second) != essenceOf(starter)
                                 : !essenceOf(edit->second).contains(essenceOf(starter)));
}

Result<std::vector<Check>> parseChecks(std::string_view lines) {
  std::vector<Check> checks;
  while (!lines.empty()) {
    const std::string_view line = trimmed(takeLine(lines));
    if (line.empty() || line.starts_with("//")) continue;
    Result<Check> check = parseCheck(line);
    if (!check) {
      return failure("in the check \"" + std::string(line.substr(0, 80)) + "\", " +
                     check.error().message);
    }
    checks.push_back(std::move(*check));
    if (checks.size() > kMostChecks) return failure("a block may hold at most 100 checks");
  }
  return checks;
}

}  // namespace mirrorball
