#include "io/files/files.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/assets.hpp"
#include "io/files/paths.hpp"

namespace mirrorball {

std::unique_ptr<OpenFile> Files::open(const std::string& /*path*/) { return nullptr; }

std::vector<std::string> Files::list(const std::string& /*folder*/) { return {}; }

std::string Files::resolve(const std::string& from, const std::string& reference) {
  return normalPath(isAbsolute(reference) ? reference : folderOf(from) + reference);
}

Result<Bytes> Files::readBuiltIn(const std::string& name) {
  Result<std::string> bytes = readAsset(name);
  if (!bytes) return failure(bytes.error());
  return std::make_shared<const std::string>(std::move(*bytes));
}

void MemoryFiles::add(std::string_view path, std::string bytes) {
  files_[normalPath(path)] = std::make_shared<const std::string>(std::move(bytes));
}

Result<Bytes> MemoryFiles::read(const std::string& path) {
  const auto found = files_.find(normalPath(path));
  if (found == files_.end()) return errorIn(path, "no such file");
  return found->second;
}

std::vector<std::string> MemoryFiles::list(const std::string& folder) {
  std::vector<std::string> paths;
  paths.reserve(files_.size());
  for (const auto& [path, bytes] : files_) paths.push_back(path);
  return namesInFolder(paths, folder);
}

std::vector<std::string> namesInFolder(const std::vector<std::string>& sortedPaths,
                                       const std::string& folder) {
  const std::string prefix = asFolder(normalPath(folder));
  std::vector<std::string> names;
  for (auto path = std::ranges::upper_bound(sortedPaths, prefix);
       path != sortedPaths.end() && path->starts_with(prefix); ++path) {
    const std::size_t end = std::min(path->find('/', prefix.size()), path->size());
    std::string name = path->substr(prefix.size(), end + 1 - prefix.size());
    if (names.empty() || names.back() != name) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace mirrorball
