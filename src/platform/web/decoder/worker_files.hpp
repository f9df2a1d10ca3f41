// The loaders' view of a browser: files that the user gave, URLs, and the site's own assets.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/files/files.hpp"

namespace mirrorball::web {

class WorkerFiles final : public Files {
 public:
  explicit WorkerFiles(std::vector<std::string> localPaths);

  Result<Bytes> read(const std::string& path) override;
  std::vector<std::string> list(const std::string& folder) override;
  std::string resolve(const std::string& from, const std::string& reference) override;
  Result<Bytes> readBuiltIn(const std::string& name) override;

 private:
  std::vector<std::string> localPaths_;
};

/// Copies in what the host last offered.
std::string takeBytes(std::size_t size);

}  // namespace mirrorball::web
