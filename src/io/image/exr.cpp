#include "io/image/exr.hpp"

#include <openexr.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/image/primaries.hpp"
#include "io/image/radiance_image.hpp"

namespace mirrorball {
namespace {

struct NamedSpace {
  std::string_view name;
  Chromaticities chromaticities;
};

constexpr vec2 kAcesWhite{0.32168F, 0.33767F};

/// The values of the colorInteropID attribute, which newer files give instead of chromaticities.
constexpr auto kNamedSpaces = std::to_array<NamedSpace>({
    {"lin_ap0_scene", {{0.7347F, 0.2653F}, {0, 1}, {0.0001F, -0.077F}, kAcesWhite}},
    {"lin_ap1_scene", {{0.713F, 0.293F}, {0.165F, 0.83F}, {0.128F, 0.044F}, kAcesWhite}},
    {"lin_p3d65_scene", {{0.68F, 0.32F}, {0.265F, 0.69F}, {0.15F, 0.06F}}},
    {"lin_rec2020_scene", {{0.708F, 0.292F}, {0.17F, 0.797F}, {0.131F, 0.046F}}},
});

/// One channel that is not a number must not spoil the two that it is mixed with.
vec3 madeFinite(vec3 color) {
  for (int channel = 0; channel < 3; ++channel) {
    if (!std::isfinite(color[channel])) color[channel] = color[channel] > 0 ? kLargestHalf : 0;
  }
  return color;
}

/// In 64 bits, since a window's corners may be any two ints.
using Offset = glm::vec<2, std::int64_t>;

Offset cornerOf(const exr_attr_box2i_t& window) { return {window.min.x, window.min.y}; }

Offset sizeOf(const exr_attr_box2i_t& window) {
  return Offset(window.max.x, window.max.y) - cornerOf(window) + Offset(1);
}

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
    // The picture is the display window. The file holds the texels of the data window, which may be
    // a part of that, or reach beyond it.
    exr_attr_box2i_t display{};
    exr_attr_box2i_t window{};
    if (!open() || !ok(exr_get_storage(context_, 0, &storage)) ||
        !ok(exr_get_display_window(context_, 0, &display)) ||
        !ok(exr_get_data_window(context_, 0, &window))) {
      return damaged();
    }
    for (const Offset size : {sizeOf(display), sizeOf(window)}) {
      if (const Result<> fits = checkPictureSize(size.x, size.y); !fits)
        return failure(fits.error());
    }
    if (const Result<> colored = findChannels(); !colored) return failure(colored.error());
    if (storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED) {
      return failure("a deep OpenEXR file is not a picture");
    }
    const bool tiled = storage == EXR_STORAGE_TILED;
    const ivec2 size(sizeOf(window));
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
    const ivec2 pictureSize(sizeOf(display));
    RadianceImage radiance(pictureSize.x, pictureSize.y);
    const std::optional<mat3> rec709FromFile = colorConversion();
    for (const auto& [corner, chunk] : chunks) {
      if (!decodeChunk(chunk)) return damaged();
      if (rec709FromFile) {
        for (vec3& color : colors_) color = *rec709FromFile * madeFinite(color);
      }
      const Offset at = cornerOf(window) + Offset(corner) - cornerOf(display);
      place(radiance, pictureSize, at, {chunk.width, chunk.height});
    }
    return std::move(radiance).finish();
  }

 private:
  static bool ok(exr_result_t result) { return result == EXR_ERR_SUCCESS; }

  /// Copies as much of the decoded chunk as lies inside the picture.
  void place(RadianceImage& radiance, Offset pictureSize, Offset corner, Offset size) const {
    const Offset first = glm::max(corner, Offset(0));
    const Offset end = glm::min(corner + size, pictureSize);
    for (std::int64_t y = first.y; y < end.y && first.x < end.x; ++y) {
      const vec3* row = colors_.data() + (y - corner.y) * size.x + (first.x - corner.x);
      radiance.set(static_cast<int>(first.x), static_cast<int>(y), {row, row + (end.x - first.x)});
    }
  }

  /// Null unless the file has it, with that type.
  const exr_attribute_t* attribute(const char* name, exr_attribute_type_t type) const {
    const exr_attribute_t* found = nullptr;
    return ok(exr_get_attribute_by_name(context_, 0, name, &found)) && found->type == type
               ? found
               : nullptr;
  }

  std::optional<mat3> colorConversion() const {
    Chromaticities space;
    if (const auto* given = attribute("chromaticities", EXR_ATTR_CHROMATICITIES)) {
      const exr_attr_chromaticities_t& c = *given->chromaticities;
      space = {
          {c.red_x, c.red_y}, {c.green_x, c.green_y}, {c.blue_x, c.blue_y}, {c.white_x, c.white_y}};
    } else if (const auto* id = attribute("colorInteropID", EXR_ATTR_STRING)) {
      const std::string_view name(id->string->str, id->string->length);
      const auto known = std::ranges::find(kNamedSpaces, name, &NamedSpace::name);
      if (known != kNamedSpaces.end()) space = known->chromaticities;
    }
    const auto* neutral = attribute("adoptedNeutral", EXR_ATTR_V2F);
    return rec709From(space,
                      neutral != nullptr ? vec2(neutral->v2f->x, neutral->v2f->y) : space.white);
  }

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
