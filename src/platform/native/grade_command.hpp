// mirrorball grade HOMEWORK...: marks zips by their lessons' checks.
#pragma once

#include <string>
#include <vector>

#include "course/marks.hpp"

namespace mirrorball {

struct GradeOptions {
  std::vector<std::string> inputs;  ///< Zips, the instructor's lessons, and folders of zips.
  std::string lesson;               ///< To mark all of them by, whatever lesson they name.
  std::string csv;
  std::string pictures;  ///< A folder. It is beside the CSV file unless it is named.
  int seconds = 30;      ///< That marking one file, or drawing it, may take.
};

/// A file that cannot be marked has a row too, with its error.
Result<std::vector<Mark>> runGrade(GradeOptions options);

}  // namespace mirrorball
