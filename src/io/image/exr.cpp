#include "io/image/exr.hpp"

#include <openexr.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/image/radiance_image.hpp"

namespace mirrorball {
namespace {

/// Owns the library's state for one file, and decodes it a chunk (some rows, or a tile) at a time.
class ExrReader {
 public:
  explicit ExrReader(std::string_view bytes) : bytes_(bytes) {}
  ExrReader(const ExrReader&) = delete;
  ExrReader& operator=(const ExrReader&) = delete;
  ~ExrReader() {
    if (pipeline_.context != nullptr) exr_decoding_destroy(context_, &pipeline_);
    exr_finish(&context_);
  }

  Result<Image> decode() {
    exr_storage_t storage{};
    exr_attr_box2i_t window{};
    if (!open() || !ok(exr_get_storage(context_, 0, &storage)) ||
        !ok(exr_get_data_window(context_, 0, &window))) {
      return damaged();
    }
    const std::int64_t width = std::int64_t{window.max.x} - window.min.x + 1;
    const std::int64_t height = std::int64_t{window.max.y} - window.min.y + 1;
    if (const Result<> fits = checkPictureSize(width, height); !fits) return failure(fits.error());
    if (const Result<> colored = findChannels(); !colored) return failure(colored.error());
    if (storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED) {
      return failure("a deep OpenEXR file is not a picture");
    }
    const bool tiled = storage == EXR_STORAGE_TILED;
    const ivec2 size(width, height);
    ivec2 step = size;
    if (!ok(tiled ? exr_get_tile_sizes(context_, 0, 0, 0, &step.x, &step.y)
                  : exr_get_scanlines_per_chunk(context_, 0, &step.y))) {
      return damaged();
    }

    // Finding every chunk first refuses a truncated file before its memory is taken.
    std::vector<std::pair<ivec2, exr_chunk_info_t>> chunks;
    for (int y = 0; y < size.y; y += step.y) {
      for (int x = 0; x < size.x; x += step.x) {
        exr_chunk_info_t chunk{};
        if (!ok(tiled ? exr_read_tile_chunk_info(context_, 0, x / step.x, y / step.y, 0, 0, &chunk)
                      : exr_read_scanline_chunk_info(context_, 0, window.min.y + y, &chunk))) {
          return damaged();
        }
        if (chunk.width > size.x - x || chunk.height > size.y - y) return damaged();
        if (chunk.unpacked_size > kMaxFileBytes)
          return failure("it unpacks past the limit of 1 GB");
        chunks.emplace_back(ivec2(x, y), chunk);
      }
    }
    RadianceImage radiance(size.x, size.y);
    for (const auto& [corner, chunk] : chunks) {
      if (!decodeChunk(chunk)) return damaged();
      const auto columns = static_cast<std::size_t>(chunk.width);
      for (int y = 0; y < chunk.height; ++y) {
        radiance.set(corner.x, corner.y + y, {&colors_[y * columns], columns});
      }
    }
    return std::move(radiance).finish();
  }

 private:
  static bool ok(exr_result_t result) { return result == EXR_ERR_SUCCESS; }

  Failure damaged() const { return failure("the OpenEXR file is truncated or damaged" + detail_); }

  bool open() {
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.user_data = this;
    setup.size_fn = [](exr_const_context_t, void* self) {
      return static_cast<std::int64_t>(static_cast<ExrReader*>(self)->bytes_.size());
    };
    setup.read_fn = [](exr_const_context_t, void* self, void* buffer, std::uint64_t size,
                       std::uint64_t offset, exr_stream_error_func_ptr_t) -> std::int64_t {
      const std::string_view bytes = static_cast<ExrReader*>(self)->bytes_;
      if (offset >= bytes.size()) return 0;
      const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(size, bytes.size()));
      return static_cast<std::int64_t>(
          bytes.copy(static_cast<char*>(buffer), count, static_cast<std::size_t>(offset)));
    };
    setup.error_handler_fn = [](exr_const_context_t context, exr_result_t, const char* message) {
      void* self = nullptr;
      if (ok(exr_get_user_data(context, &self)) && self != nullptr) {
        static_cast<ExrReader*>(self)->detail_ = std::string(" (") + message + ")";
      }
    };
    return ok(exr_start_read(&context_, "memory", &setup));
  }

  /// R, G and B, else those of the first layer that has them, else a lone Y.
  Result<> findChannels() {
    const exr_attr_chlist_t* list = nullptr;
    if (!ok(exr_get_channels(context_, 0, &list))) return damaged();
    std::vector<std::string> names;
    for (const exr_attr_chlist_entry_t& entry : std::span(list->entries, list->num_channels)) {
      if (entry.x_sampling != 1 || entry.y_sampling != 1) {
        return failure("its colour is subsampled; save it as RGB");
      }
      names.emplace_back(entry.name.str);
    }
    const auto has = [&](const std::string& name) { return std::ranges::contains(names, name); };
    std::vector<std::string> layers{""};
    for (const std::string& name : names) {
      if (name.ends_with(".R")) layers.push_back(name.substr(0, name.size() - 1));
    }
    for (const std::string& layer : layers) {
      channels_ = {layer + "R", layer + "G", layer + "B"};
      if (std::ranges::all_of(channels_, has)) return {};
    }
    channels_ = {"Y"};
    if (has("Y")) return {};
    return failure("it has no R, G and B channels");
  }

  bool decodeChunk(const exr_chunk_info_t& chunk) {
    if (!ok(pipeline_.context == nullptr ? exr_decoding_initialize(context_, 0, &chunk, &pipeline_)
                                         : exr_decoding_update(context_, 0, &chunk, &pipeline_))) {
      return false;
    }
    // The library's fast unpackers write every channel, wanted or not, so each gets a plane.
    const std::size_t area = static_cast<std::size_t>(chunk.width) * chunk.height;
    planes_.resize(area * pipeline_.channel_count);
    std::array<const float*, 3> rgb{};
    float* plane = planes_.data();
    for (exr_coding_channel_info_t& channel :
         std::span(pipeline_.channels, pipeline_.channel_count)) {
      channel.user_data_type = EXR_PIXEL_FLOAT;
      channel.user_bytes_per_element = sizeof(float);
      channel.user_pixel_stride = sizeof(float);
      channel.user_line_stride = chunk.width * channel.user_pixel_stride;
      channel.decode_to_ptr = reinterpret_cast<std::uint8_t*>(plane);
      for (std::size_t slot = 0; slot < 3; ++slot) {
        if (channels_[slot % channels_.size()] == channel.channel_name) rgb[slot] = plane;
      }
      plane += area;
    }
    if (!ok(exr_decoding_choose_default_routines(context_, 0, &pipeline_)) ||
        !ok(exr_decoding_run(context_, 0, &pipeline_))) {
      return false;
    }
    colors_.resize(area);
    for (std::size_t at = 0; at < area; ++at) colors_[at] = {rgb[0][at], rgb[1][at], rgb[2][at]};
    return true;
  }

  std::string_view bytes_;
  exr_context_t context_ = nullptr;
  exr_decode_pipeline_t pipeline_{};
  std::string detail_;
  std::vector<std::string> channels_;
  std::vector<float> planes_;
  std::vector<vec3> colors_;
};

}  // namespace

Result<Image> decodeExr(std::string_view bytes) { return ExrReader(bytes).decode(); }

}  // namespace mirrorball
