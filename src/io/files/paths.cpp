#include "io/files/paths.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/plain_text.hpp"

namespace mirrorball {
namespace {

constexpr auto kNone = std::string_view::npos;

std::string_view withoutQuery(std::string_view path) {
  return path.find("://") == kNone ? path : path.substr(0, path.find_first_of("?#"));
}

}  // namespace

std::string_view fileName(std::string_view path) {
  path = withoutQuery(path);
  return path.substr(path.find_last_of("/\\") + 1);
}

std::string folderOf(std::string_view path) {
  path = withoutQuery(path);
  return std::string(path.substr(0, path.size() - fileName(path).size()));
}

std::string asFolder(std::string_view path) {
  return std::string(path) + (path.empty() || path.ends_with('/') ? "" : "/");
}

std::string_view stem(std::string_view path) {
  const std::string_view name = fileName(path);
  return name.substr(0, name.rfind('.'));
}

std::string extension(std::string_view path) {
  return lowerCase(fileName(path).substr(stem(path).size()));
}

bool isAbsolute(std::string_view path) {
  const std::size_t first = path.find_first_of(":/\\");
  return first == 0 || (first != kNone && path[first] == ':');
}

std::string normalPath(std::string_view path) {
  // The root is kept as it is: "/", "//server/", "https://host/".
  const std::size_t scheme = path.find("://");
  const std::size_t rootEnd =
      scheme == kNone ? path.find_first_not_of("/\\") : path.find('/', scheme + 3);
  std::string normal(path.substr(0, rootEnd));
  if (rootEnd == kNone) return normal;
  if (scheme != kNone) normal += '/';
  std::ranges::replace(normal, '\\', '/');

  std::vector<std::string_view> steps;
  for (path.remove_prefix(rootEnd); !path.empty();) {
    const std::string_view step = path.substr(0, path.find_first_of("/\\"));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    if (step == ".." && !steps.empty() && steps.back() != "..") {
      steps.pop_back();
    } else if (!step.empty() && step != ".") {
      steps.push_back(step);
    }
  }
  for (const std::string_view step : steps) normal.append(step).push_back('/');
  if (!steps.empty()) normal.pop_back();
  return normal;
}

}  // namespace mirrorball
