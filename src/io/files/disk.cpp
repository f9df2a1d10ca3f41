#include "io/files/disk.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <memory>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/files/signals.hpp"
#include "io/files/utf8_path.hpp"

namespace mirrorball {
namespace {

namespace fs = std::filesystem;

fs::path pathOf(const std::string& utf8) { return pathFromUtf8(utf8.empty() ? "." : utf8); }

std::string lastSystemError() { return lowerCase(std::generic_category().message(errno)); }

/// The size of a file that may be read.
Result<std::size_t> readableSize(const std::string& path) {
  const fs::path file = pathOf(path);
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (status.type() == fs::file_type::not_found) return errorIn(path, "no such file");
  if (fs::is_directory(status)) return errorIn(path, "the folder is empty");
  if (!error && !fs::is_regular_file(status)) return errorIn(path, "not an ordinary file");
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) return errorIn(path, "cannot be read: " + lowerCase(error.message()));
  if (size > kMaxFileBytes) return errorIn(path, "larger than the limit of 1 GB");
  return static_cast<std::size_t>(size);
}

class DiskFile final : public OpenFile {
 public:
  DiskFile(const std::string& path, std::size_t size)
      : path_(path), size_(size), stream_(pathOf(path), std::ios::binary) {}

  bool isOpen() const { return stream_.is_open(); }
  std::size_t size() const override { return size_; }

  Result<std::string_view> piece(std::size_t offset, std::size_t count) override {
    buffer_.resize(count);
    stream_.seekg(static_cast<std::streamoff>(offset));
    if (!stream_.read(buffer_.data(), static_cast<std::streamsize>(count))) {
      return errorIn(path_, stream_.eof() ? "it changed while it was being read"
                                          : "cannot be read: " + lastSystemError());
    }
    return std::string_view(buffer_);
  }

  std::string takePiece() && { return std::move(buffer_); }

 private:
  std::string path_;
  std::size_t size_;
  std::ifstream stream_;
  std::string buffer_;
};

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fs::path behindLinks(fs::path path) {
  constexpr int kLongestChain = 40;
  std::error_code ignored;
  for (int link = 0; link < kLongestChain && fs::is_symlink(path, ignored); ++link) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path;
}

/// A file written under a temporary name beside its own, and removed unless it is committed.
class PendingFile {
 public:
  explicit PendingFile(std::string path)
      : path_(std::move(path)),
        target_(behindLinks(pathOf(path_))),
        temporary_(target_.parent_path() /
                   (".mirrorball-" + std::to_string(std::random_device()()) + ".part")) {}
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
  }

  Result<> write(std::string_view bytes) const {
    std::ofstream stream(temporary_, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    if (!stream) return errorIn(path_, "cannot be written: " + lastSystemError());
    return {};
  }

  Result<> commit() const {
    std::error_code error;
    if (const fs::file_status old = fs::status(target_, error); !error) {
      fs::permissions(temporary_, old.permissions(), error);
    }
    fs::rename(temporary_, target_, error);
    if (error) return errorIn(path_, "cannot be written: " + lowerCase(error.message()));
    return {};
  }

 private:
  std::string path_;
  fs::path target_;
  fs::path temporary_;
};

Result<> writeAll(const std::vector<std::pair<std::string, std::string_view>>& files,
                  std::span<const std::string> inputs) {
  const HeldSignals held;
  std::vector<std::unique_ptr<PendingFile>> pending;
  for (const auto& [path, bytes] : files) {
    if (Result<> allowed = checkOutput(path, inputs); !allowed) return allowed;
    pending.push_back(std::make_unique<PendingFile>(path));
    if (Result<> written = pending.back()->write(bytes); !written) return written;
  }
  for (const std::unique_ptr<PendingFile>& file : pending) {
    if (Result<> committed = file->commit(); !committed) return committed;
  }
  return {};
}

}  // namespace

Result<Bytes> DiskFiles::read(const std::string& path) {
  const Result<std::size_t> size = readableSize(path);
  if (!size) return failure(size.error());
  DiskFile file(path, *size);
  if (const Result<std::string_view> whole = file.piece(0, *size); !whole)
    return failure(whole.error());
  inputs_.push_back(path);
  return std::make_shared<const std::string>(std::move(file).takePiece());
}

std::unique_ptr<OpenFile> DiskFiles::open(const std::string& path) {
  const Result<std::size_t> size = readableSize(path);
  if (!size) return nullptr;
  auto file = std::make_unique<DiskFile>(path, *size);
  if (!file->isOpen()) return nullptr;
  inputs_.push_back(path);
  return file;
}

std::vector<std::string> DiskFiles::list(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(pathOf(folder), error); !error && entry != end(entry);
       entry.increment(error)) {
    std::error_code ignored;
    names.push_back(utf8FromPath(entry->path().filename()) +
                    (entry->is_directory(ignored) ? "/" : ""));
  }
  std::ranges::sort(names);
  return names;
}

std::string DiskFiles::resolve(const std::string& from, const std::string& reference) {
  const std::string relative = normalPath(reference);
  if (isAbsolute(reference)) return relative;
  // A leading ".." is left to the system, which knows where a linked folder really is.
  return folderOf(from) + relative;
}

Result<> checkOutput(const std::string& path, std::span<const std::string> inputs) {
  const fs::path file = pathOf(path);
  std::error_code ignored;
  for (const std::string& input : inputs) {
    if (fs::equivalent(file, pathOf(input), ignored)) {
      return errorIn(path, "this is an input, and will not be written over");
    }
  }
  if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored)) {
    return errorIn(path, "this is a folder or a device, not a file");
  }
  if (!fs::is_directory(pathOf(folderOf(path)), ignored)) {
    return errorIn(path, "its folder does not exist");
  }
  return {};
}

Result<> writeFile(const std::string& path, std::string_view bytes,
                   std::span<const std::string> inputs) {
  return writeAll({{path, bytes}}, inputs);
}

Result<> writeFiles(const std::string& folder, std::span<const NamedFile> files,
                    std::span<const std::string> inputs) {
  std::error_code error;
  const bool made = fs::create_directories(pathOf(folder), error);
  if (error) return errorIn(folder, "cannot be made a folder: " + lowerCase(error.message()));
  std::vector<std::pair<std::string, std::string_view>> all;
  for (const NamedFile& file : files) all.emplace_back(asFolder(folder) + file.name, file.bytes);
  Result<> written = writeAll(all, inputs);
  if (!written && made) fs::remove(pathOf(folder), error);
  return written;
}

}  // namespace mirrorball
