// The marks of a class, and the three ways in which they are written.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/file/json.hpp"

namespace mirrorball {

struct Mark {
  std::string file;
  std::string name;  ///< The student's.
  std::string lesson;
  int passed = 0;
  int total = 0;
  std::string picture;  ///< The file that shows what its shaders draw, if there is one.
  /// Why the file could not be marked at all. A wrong answer is no such error.
  std::string error;
  std::vector<std::string> remarks;  ///< What went wrong, a sentence for each.
};

std::string markJson(const Mark& mark);
Mark readMark(const Json& json);

std::string marksJson(std::span<const Mark> marks);
/// For a spreadsheet, which will take none of it for a formula.
std::string marksCsv(std::span<const Mark> marks);
/// For a terminal, which will take none of it for a command.
std::string marksTable(std::span<const Mark> marks);

}  // namespace mirrorball
