#include "course/homework.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_scan.hpp"
#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

constexpr std::string_view kLinkFile = "homework.txt";
constexpr std::string_view kStudentFile = "student.txt";
constexpr std::string_view kShaderFolder = "shaders/";

}  // namespace

std::vector<NamedFile> writeHomework(const Homework& homework) {
  std::vector<NamedFile> files{{std::string(kLinkFile), linkQuery(homework.link) + "\n"}};
  if (homework.student) files.push_back({std::string(kStudentFile), *homework.student + "\n"});
  for (const auto& [path, text] : homework.edits) {
    files.push_back({std::string(kShaderFolder) + path, text});
  }
  return files;
}

Result<std::optional<Homework>> readHomework(std::span<const NamedFile> extras) {
  std::optional<Homework> homework;
  for (const NamedFile& file : extras) {
    if (file.name != kLinkFile) continue;
    const Result<Link> link = parseLink(file.bytes.substr(0, file.bytes.find_first_of("\r\n")));
    if (!link) return failure(file.name + ": " + link.error().message);
    homework = Homework{*link};
  }
  for (const NamedFile& file : extras) {
    if (!homework) break;
    // Whoever changed the zip by hand may have saved a file with a byte-order mark.
    std::string_view text = plainText(file.name, file.bytes).value_or(file.bytes);
    if (file.name == kStudentFile) homework->student = trimmed(takeLine(text));
    if (file.name.starts_with(kShaderFolder))
      homework->edits[file.name.substr(kShaderFolder.size())] = text;
  }
  return homework;
}

}  // namespace mirrorball
