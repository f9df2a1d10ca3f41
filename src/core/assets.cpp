#include "core/assets.hpp"

#include <sys/stat.h>

#include <array>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mirrorball {
namespace {

std::vector<std::string>& assetRoots() {
  static std::vector<std::string> roots;
  return roots;
}

}  // namespace

void setAssetRoots(std::vector<std::string> folders) { assetRoots() = std::move(folders); }

Result<std::string> findAsset(std::string_view name) {
  for (const std::string& root : assetRoots()) {
    std::string path = root + "/" + std::string(name);
    struct stat status{};
    if (stat(path.c_str(), &status) == 0) return path;
  }
  return failure(std::string(name) + ": not among the program's files");
}

Result<std::string> readAsset(std::string_view name) {
  const Result<std::string> path = findAsset(name);
  if (!path) return failure(path.error());
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path->c_str(), "rb"),
                                                             std::fclose);
  if (!file) return failure(*path + ": cannot be opened");
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    bytes.append(chunk.data(), count);
  }
  return bytes;
}

}  // namespace mirrorball
