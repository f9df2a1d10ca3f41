// A glTF file as cgltf has parsed it, and the bytes that its buffers hold. cgltf has checked that
// every index names something. Whoever reads a size, an offset or a number checks it.
//
// As with Json, reading does not stop at a fault: it gives an empty or harmless value, and the file
// keeps the first error. So a reader asks `failed` only before it relies on what it has read.
#pragma once

#include <cgltf.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/gltf/uris.hpp"

namespace mirrorball::gltf {

/// No sound number is larger, and a float can still hold its square.
inline constexpr float kLargest = 1e18F;

/// One of cgltf's arrays.
template <typename T>
std::span<const T> all(const T* first, std::size_t count) {
  return {first, count};
}

class File {
 public:
  File(FileFinder& finder, const FoundFile& found, std::vector<std::string>& warnings);

  const cgltf_data* operator->() const { return data_.get(); }
  const std::string& path() const { return path_; }
  const LoadOptions& options() const { return options_; }
  Uris& uris() { return uris_; }

  /// Fetched and decompressed when first asked for.
  std::string_view bytes(const cgltf_buffer_view& view);

  /// Brought into range. One that is not finite is an error.
  float number(float value, float low = -kLargest, float high = kLargest);
  vec3 vector(std::span<const float> values, float low = -kLargest, float high = kLargest);

  /// Call before taking memory for what the file describes. A few bytes can describe any amount.
  bool allowMemory(std::uint64_t bytes);
  /// False after a failure, which cancelling also is.
  bool reportProgress(std::size_t done, std::size_t total);

  void fail(std::string_view cause);
  void warn(std::string_view cause);
  bool failed() const { return error_.has_value(); }
  Error error() const { return error_.value_or(Error{}); }

 private:
  void checkExtensions();
  std::string_view slice(const cgltf_buffer& buffer, std::size_t offset, std::size_t size);
  std::string decompress(const cgltf_meshopt_compression& packed);

  std::string path_;
  const LoadOptions& options_;
  std::vector<std::string>& warnings_;
  Uris uris_;
  std::unique_ptr<cgltf_data, void (*)(cgltf_data*)> data_{nullptr, cgltf_free};
  std::map<const cgltf_buffer*, Bytes> buffers_;
  std::map<const cgltf_buffer_view*, std::string> decompressed_;
  std::uint64_t memory_ = 0;
  std::optional<Error> error_;
};

}  // namespace mirrorball::gltf
