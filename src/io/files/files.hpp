// Where the loaders get their bytes: a disk, dropped files, a zip or a web server all look alike.
// Paths use forward slashes.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace mirrorball {

using Bytes = std::shared_ptr<const std::string>;

struct NamedFile {
  std::string name;
  std::string bytes;

  bool operator==(const NamedFile&) const = default;
};

/// A file read a piece at a time, so that it need never be whole in memory.
class OpenFile {
 public:
  virtual ~OpenFile() = default;

  virtual std::size_t size() const = 0;
  /// The piece lies within the file, and lasts until the next is asked for.
  virtual Result<std::string_view> piece(std::size_t offset, std::size_t count) = 0;
};

class Files {
 public:
  virtual ~Files() = default;

  /// The error names the path. Loaders also ask for paths that may well not exist.
  virtual Result<Bytes> read(const std::string& path) = 0;
  /// Null where files can only be read whole, and for one that `read` would refuse.
  virtual std::unique_ptr<OpenFile> open(const std::string& path);
  /// The names directly in a folder ("" is the current one), those of folders ending in a slash.
  /// Empty for a file, and where there is no way to list.
  virtual std::vector<std::string> list(const std::string& folder);
  /// The path of what the file at `from` calls `reference`.
  virtual std::string resolve(const std::string& from, const std::string& reference);
  /// One of the program's own files, such as "assets/skies/forest.sky".
  virtual Result<Bytes> readBuiltIn(const std::string& name);
};

class MemoryFiles : public Files {
 public:
  void add(std::string_view path, std::string bytes);

  Result<Bytes> read(const std::string& path) override;
  std::vector<std::string> list(const std::string& folder) override;

 private:
  std::map<std::string, Bytes> files_;
};

/// Files::list for a source that knows all its paths.
std::vector<std::string> namesInFolder(const std::vector<std::string>& sortedPaths,
                                       const std::string& folder);

}  // namespace mirrorball
