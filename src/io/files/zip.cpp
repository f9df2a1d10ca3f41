#include "io/files/zip.hpp"

#include <unzip.h>
#include <zip.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/files/paths.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kMaxEntries = 65535;

/// Lets minizip take bytes in memory for a file.
struct MemoryStream {
  std::string_view source;
  std::string written;
  std::uint64_t position = 0;

  static MemoryStream& of(voidpf stream) { return *static_cast<MemoryStream*>(stream); }

  zlib_filefunc64_def functions() {
    zlib_filefunc64_def table{};
    table.opaque = this;
    table.zopen64_file = [](voidpf self, const void*, int) { return self; };
    table.zread_file = [](voidpf, voidpf self, void* buffer, uLong size) {
      MemoryStream& stream = of(self);
      const std::size_t count =
          stream.source.copy(static_cast<char*>(buffer), size, stream.position);
      stream.position += count;
      return static_cast<uLong>(count);
    };
    table.zwrite_file = [](voidpf, voidpf self, const void* buffer, uLong size) {
      MemoryStream& stream = of(self);
      stream.written.replace(stream.position, size, static_cast<const char*>(buffer), size);
      stream.source = stream.written;
      stream.position += size;
      return size;
    };
    table.ztell64_file = [](voidpf, voidpf self) -> ZPOS64_T { return of(self).position; };
    table.zseek64_file = [](voidpf, voidpf self, ZPOS64_T offset, int origin) {
      MemoryStream& stream = of(self);
      if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += stream.position;
      if (origin == ZLIB_FILEFUNC_SEEK_END) offset += stream.source.size();
      if (offset > stream.source.size()) return -1L;
      stream.position = offset;
      return 0L;
    };
    table.zclose_file = [](voidpf, voidpf) { return 0; };
    table.zerror_file = table.zclose_file;
    return table;
  }
};

class ZipFiles : public Files {
 public:
  ZipFiles(Bytes archive, Files& outer) : archive_(std::move(archive)), outer_(outer) {
    stream_.source = *archive_;
    zlib_filefunc64_def functions = stream_.functions();
    zip_.reset(unzOpen2_64("", &functions));
  }

  /// Reads the table of contents. Errors give only the cause.
  Result<> index(const std::string& root) {
    const Failure damaged = failure("the zip is truncated or damaged");
    unz_global_info64 contents{};
    if (unzGetGlobalInfo64(zip_.get(), &contents) != UNZ_OK) return damaged;
    if (contents.number_entry > kMaxEntries) return failure("more than the limit of 65535 files");
    std::uint64_t total = 0;
    for (ZPOS64_T number = 0; number < contents.number_entry; ++number) {
      Entry entry;
      std::string name(1024, '\0');
      if ((number > 0 && unzGoToNextFile(zip_.get()) != UNZ_OK) ||
          unzGetCurrentFileInfo64(zip_.get(), &entry.info, name.data(), 1023, nullptr, 0, nullptr,
                                  0) != UNZ_OK ||
          unzGetFilePos64(zip_.get(), &entry.position) != UNZ_OK) {
        return damaged;
      }
      total += std::min<std::uint64_t>(entry.info.uncompressed_size, kMaxFileBytes + 1);
      if (total > kMaxFileBytes) return failure("it unpacks to more than the limit of 1 GB");
      name.resize(name.find('\0'));
      if (fileName(name).empty()) continue;
      paths_.push_back(normalPath(root + name));
      entries_.emplace(paths_.back(), entry);
    }
    std::ranges::sort(paths_);
    return {};
  }

  Result<Bytes> read(const std::string& path) override {
    const auto found = entries_.find(normalPath(path));
    if (found == entries_.end()) return errorIn(path, "no such file");
    const unz_file_info64& info = found->second.info;
    if ((info.flag & 1U) != 0) return errorIn(path, "it is locked with a password");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
      return errorIn(path, "it is not compressed with Deflate; unpack the zip first");
    }
    const Failure damaged = errorIn(path, "the zip is truncated or damaged");
    constexpr std::uint64_t kBestRatio = 1032;  // Deflate's.
    if (info.uncompressed_size / kBestRatio > archive_->size() ||
        unzGoToFilePos64(zip_.get(), &found->second.position) != UNZ_OK ||
        unzOpenCurrentFile(zip_.get()) != UNZ_OK) {
      return damaged;
    }
    std::string bytes(static_cast<std::size_t>(info.uncompressed_size), '\0');
    const int count =
        unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
    const bool checked = unzCloseCurrentFile(zip_.get()) == UNZ_OK;
    if (!checked || count != static_cast<int>(bytes.size())) return damaged;
    return std::make_shared<const std::string>(std::move(bytes));
  }

  std::vector<std::string> list(const std::string& folder) override {
    return namesInFolder(paths_, folder);
  }

  Result<Bytes> readBuiltIn(const std::string& name) override { return outer_.readBuiltIn(name); }

 private:
  struct Entry {
    unz_file_info64 info{};
    unz64_file_pos position{};
  };

  Bytes archive_;
  Files& outer_;
  MemoryStream stream_;
  std::unique_ptr<void, int (*)(unzFile)> zip_{nullptr, unzClose};
  std::vector<std::string> paths_;
  std::map<std::string, Entry> entries_;
};

}  // namespace

bool isZip(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

Result<std::unique_ptr<Files>> openZip(Bytes archive, const std::string& path, Files& outer) {
  if (!isZip(*archive)) return errorIn(path, archive->empty() ? "the file is empty" : "not a zip");
  auto zip = std::make_unique<ZipFiles>(std::move(archive), outer);
  if (const Result<> read = zip->index(asFolder(path)); !read) {
    return errorIn(path, read.error().message);
  }
  return std::unique_ptr<Files>(std::move(zip));
}

std::string writeZip(std::span<const NamedFile> files) {
  MemoryStream stream;
  zlib_filefunc64_def functions = stream.functions();
  zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  zip_fileinfo info{};
  info.tmz_date.tm_mday = 1;  // Zip's first day, so that the same files give the same bytes.
  constexpr uLong kUtf8Names = 1U << 11U;
  for (const NamedFile& file : files) {
    zipOpenNewFileInZip4(zip, file.name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                         Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0,
                         0, kUtf8Names);
    zipWriteInFileInZip(zip, file.bytes.data(), static_cast<unsigned>(file.bytes.size()));
    zipCloseFileInZip(zip);
  }
  zipClose(zip, nullptr);
  return std::move(stream.written);
}

}  // namespace mirrorball
