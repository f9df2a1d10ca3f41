#include "io/gltf/file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"
#include "io/files/paths.hpp"
#include "io/gltf/meshopt.hpp"
#include "io/gltf/names.hpp"
#include "io/gltf/parsing.hpp"

namespace mirrorball::gltf {
namespace {

constexpr auto kSupportedExtensions = std::to_array<std::string_view>({
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_dispersion",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_materials_volume",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
});

bool isSupported(std::string_view extension) {
  return std::ranges::contains(kSupportedExtensions, extension);
}

}  // namespace

File::File(FileFinder& finder, const FoundFile& found, std::vector<std::string>& warnings)
    : path_(found.path), options_(finder.options()), warnings_(warnings), uris_(finder, found) {
  const Result<cgltf_data*> parsed = parse(path_, *found.bytes);
  if (!parsed) {
    error_ = parsed.error();
    return;
  }
  data_.reset(*parsed);
  checkExtensions();
  // Even a file that turns out not to be needed belongs to the model, and is no sky.
  for (const cgltf_buffer& buffer : all(data_->buffers, data_->buffers_count)) {
    finder.markNamed(pathOfUri(buffer.uri));
  }
  for (const cgltf_image& image : all(data_->images, data_->images_count)) {
    finder.markNamed(pathOfUri(image.uri));
  }
}

void File::checkExtensions() {
  for (const char* name : all(data_->extensions_required, data_->extensions_required_count)) {
    if (isSupported(name)) continue;
    fail("it requires the extension " + nameText(name) + ", which is not supported");
  }
  for (const char* name : all(data_->extensions_used, data_->extensions_used_count)) {
    if (isSupported(name)) continue;
    warn("the extension " + nameText(name) + " is not supported, so it is shown without it");
  }
}

std::string_view File::bytes(const cgltf_buffer_view& view) {
  if (view.has_meshopt_compression == 0) return slice(*view.buffer, view.offset, view.size);
  const auto [entry, isNew] = decompressed_.try_emplace(&view);
  if (isNew) entry->second = decompress(view.meshopt_compression);
  return entry->second;
}

std::string_view File::slice(const cgltf_buffer& buffer, std::size_t offset, std::size_t size) {
  if (failed()) return {};
  const std::string name = "buffer " + std::to_string(&buffer - data_->buffers);
  std::string_view whole;
  if (buffer.uri != nullptr) {
    Bytes& known = buffers_[&buffer];
    const Result<Bytes> read = known ? known : uris_.read(buffer.uri);
    if (!read) {
      const bool isFile = !pathOfUri(buffer.uri).empty();
      fail(name + " is missing: " + read.error().message +
           (isFile ? "; give the model together with its files" : ""));
      return {};
    }
    whole = *(known = *read);
  } else if (&buffer == data_->buffers && data_->bin != nullptr) {
    whole = {static_cast<const char*>(data_->bin), data_->bin_size};
  } else {
    fail(name + " is missing: it has no uri, and is not a .glb's binary chunk");
  }
  if (whole.size() < buffer.size) {
    fail(name + " is truncated: it has " + std::to_string(whole.size()) + " of its " +
         std::to_string(buffer.size) + " bytes");
  }
  if (offset > buffer.size || size > buffer.size - offset) {
    fail("a buffer view runs past the end of " + name);
  }
  return failed() ? std::string_view() : whole.substr(offset, size);
}

std::string File::decompress(const cgltf_meshopt_compression& packed) {
  if (!options_.decodeMeshopt) fail("the meshopt decoder is not available");
  const std::string_view source = slice(*packed.buffer, packed.offset, packed.size);
  const auto bounded = [](std::uint64_t number) { return std::min(number, 2 * kMaxFileBytes); };
  if (!allowMemory(bounded(packed.count) * bounded(packed.stride))) return {};
  Result<std::string> bytes =
      options_.decodeMeshopt(source, {packed.count, packed.stride, packed.mode, packed.filter});
  if (!bytes) fail(bytes.error().message);
  return std::move(bytes).value_or("");
}

float File::number(float value, float low, float high) {
  if (std::isfinite(value)) return std::clamp(value, low, high);
  fail("a number in its JSON is not finite");
  return high;
}

vec3 File::vector(std::span<const float> values, float low, float high) {
  return {number(values[0], low, high), number(values[1], low, high), number(values[2], low, high)};
}

bool File::allowMemory(std::uint64_t bytes) {
  memory_ += bytes;
  if (memory_ > kMaxFileBytes) fail("its meshes and clips unpack to more than the limit of 1 GB");
  return !failed();
}

bool File::reportProgress(std::size_t done, std::size_t total) {
  const float share = static_cast<float>(done) / static_cast<float>(total);
  if (!report(options_.progress, path_, share)) error_ = errorIn(path_, "cancelled").error();
  return !failed();
}

void File::fail(std::string_view cause) {
  if (!failed()) error_ = errorIn(path_, cause).error();
}

void File::warn(std::string_view cause) {
  constexpr std::size_t kMostWarnings = 20;
  if (warnings_.size() >= kMostWarnings) return;
  std::string warning = errorIn(path_, cause).error().message;
  if (!std::ranges::contains(warnings_, warning)) warnings_.push_back(std::move(warning));
}

}  // namespace mirrorball::gltf
