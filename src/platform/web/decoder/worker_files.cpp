#include "platform/web/decoder/worker_files.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/files/paths.hpp"
#include "platform/web/decoder/host.hpp"

namespace mirrorball::web {
namespace {

std::string takeCause(double count) { return takeBytes(static_cast<std::size_t>(-count)); }

Result<Bytes> takeFile(const std::string& path, double count) {
  if (count < 0) return errorIn(path, takeCause(count));
  if (count > kMaxFileBytes) return errorIn(path, "larger than the limit of 1 GB");
  return std::make_shared<const std::string>(takeBytes(static_cast<std::size_t>(count)));
}

}  // namespace

std::string takeBytes(std::size_t size) {
  std::string bytes(size, '\0');
  host::take(bytes.data());
  return bytes;
}

WorkerFiles::WorkerFiles(std::vector<std::string> localPaths) : localPaths_(std::move(localPaths)) {
  std::ranges::sort(localPaths_);
}

Result<Bytes> WorkerFiles::read(const std::string& path) {
  // Said first, so that running out of memory is blamed on the right file.
  host::progress(path.data(), path.size(), 0);
  return takeFile(path, host::openFile(path.data(), path.size()));
}

std::vector<std::string> WorkerFiles::list(const std::string& folder) {
  return namesInFolder(localPaths_, folder);
}

std::string WorkerFiles::resolve(const std::string& from, const std::string& reference) {
  const double count =
      host::resolveUrl(from.data(), from.size(), reference.data(), reference.size());
  return count < 0 ? Files::resolve(from, reference) : takeBytes(static_cast<std::size_t>(count));
}

Result<Bytes> WorkerFiles::readBuiltIn(const std::string& name) {
  return takeFile(name, host::openBuiltIn(name.data(), name.size()));
}

}  // namespace mirrorball::web
