// The native program's files. Paths are UTF-8.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/files.hpp"

namespace mirrorball {

class DiskFiles : public Files {
 public:
  Result<Bytes> read(const std::string& path) override;
  std::unique_ptr<OpenFile> open(const std::string& path) override;
  std::vector<std::string> list(const std::string& folder) override;
  std::string resolve(const std::string& from, const std::string& reference) override;

  /// Every file read so far: those that no output may replace.
  const std::vector<std::string>& inputs() const { return inputs_; }

 private:
  std::vector<std::string> inputs_;
};

/// Fails if `path` is one of `inputs`, under whatever name, or cannot become a file. For refusing
/// before long work; the writers check again.
Result<> checkOutput(const std::string& path, std::span<const std::string> inputs);

/// The file appears whole or not at all. A symbolic link is written through.
Result<> writeFile(const std::string& path, std::string_view bytes,
                   std::span<const std::string> inputs = {});

/// Makes the folder if need be. No file appears until all have been written.
Result<> writeFiles(const std::string& folder, std::span<const NamedFile> files,
                    std::span<const std::string> inputs = {});

}  // namespace mirrorball
