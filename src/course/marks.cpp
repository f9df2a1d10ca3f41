#include "course/marks.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorball {
namespace {

/// A leading apostrophe is how a spreadsheet is told that a cell is text.
std::string csvText(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  const bool isFormula = first < text.size() && std::string_view("=+-@").contains(text[first]);
  const bool isNumber = first < text.size() &&
                        text.find_first_not_of("0123456789.,/:%eE ") >= text.size() &&
                        text.find_first_of("0123456789") < text.size();
  std::string cell = isFormula || isNumber ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string remarksOf(const Mark& mark) {
  std::string lines = mark.error;
  for (const std::string& remark : mark.remarks) lines += (lines.empty() ? "" : "; ") + remark;
  return lines;
}

std::size_t lettersIn(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string markJson(const Mark& mark) {
  return jsonObject({{"file", jsonText(mark.file)},
                     {"name", jsonText(mark.name)},
                     {"lesson", jsonText(mark.lesson)},
                     {"passed", std::to_string(mark.passed)},
                     {"total", std::to_string(mark.total)},
                     {"picture", jsonText(mark.picture)},
                     {"error", jsonText(mark.error)},
                     {"remarks", jsonTexts(mark.remarks)}});
}

Mark readMark(const Json& json) {
  return {json["file"].text(),
          json["name"].text(),
          json["lesson"].text(),
          static_cast<int>(json["passed"].number()),
          static_cast<int>(json["total"].number()),
          json["picture"].text(),
          json["error"].text(),
          json["remarks"].texts()};
}

std::string marksJson(std::span<const Mark> marks) {
  std::vector<std::string> items;
  for (const Mark& mark : marks) items.push_back(markJson(mark));
  return jsonArray(items) + '\n';
}

std::string marksCsv(std::span<const Mark> marks) {
  // Without the byte-order mark, Excel garbles every accent.
  std::string csv =
      "\xEF\xBB\xBF"
      "file,name,lesson,passed,total,picture,remarks\r\n";
  for (const Mark& mark : marks) {
    csv += csvText(mark.file) + ',' + csvText(mark.name) + ',' + csvText(mark.lesson) + ',' +
           std::to_string(mark.passed) + ',' + std::to_string(mark.total) + ',' +
           csvText(mark.picture) + ',' + csvText(remarksOf(mark)) + "\r\n";
  }
  return csv;
}

std::string marksTable(std::span<const Mark> marks) {
  using Row = std::array<std::string, 5>;
  std::vector<Row> rows{{"File", "Name", "Lesson", "Passed", "First remark"}};
  for (const Mark& mark : marks) {
    rows.push_back({mark.file, mark.name, mark.lesson,
                    std::to_string(mark.passed) + " of " + std::to_string(mark.total),
                    mark.remarks.empty() ? mark.error : mark.remarks.front()});
  }
  std::array<std::size_t, 5> widths{};
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], lettersIn(row[column]));
  }
  std::string table;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column)
      line.append(row[column]).append(widths[column] + 2 - lettersIn(row[column]), ' ');
    std::ranges::replace_if(line, [](unsigned char it) { return it < ' ' || it == 127; }, '?');
    table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

}  // namespace mirrorball
