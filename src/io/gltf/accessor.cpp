#include "io/gltf/accessor.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/limits.hpp"

namespace mirrorball::gltf {
namespace {

/// Calls `use` with a value of the C++ type that stores such a component.
void withType(cgltf_component_type type, auto use) {
  switch (type) {
    case cgltf_component_type_r_8: return use(std::int8_t{});
    case cgltf_component_type_r_8u: return use(std::uint8_t{});
    case cgltf_component_type_r_16: return use(std::int16_t{});
    case cgltf_component_type_r_16u: return use(std::uint16_t{});
    case cgltf_component_type_r_32u: return use(std::uint32_t{});
    default: return use(float{});
  }
}

/// A file need not keep its numbers aligned.
template <typename T>
T load(const char* first, std::size_t index) {
  T value{};
  std::memcpy(&value, first + index * sizeof value, sizeof value);
  return value;
}

bool holdsIndices(cgltf_component_type type) {
  return type == cgltf_component_type_r_8u || type == cgltf_component_type_r_16u ||
         type == cgltf_component_type_r_32u;
}

float storedOne(const cgltf_accessor& accessor) {
  switch (accessor.normalized != 0 ? accessor.component_type : cgltf_component_type_r_32f) {
    case cgltf_component_type_r_8: return 127;
    case cgltf_component_type_r_8u: return 255;
    case cgltf_component_type_r_16: return 32767;
    case cgltf_component_type_r_16u: return 65535;
    default: return 1;
  }
}

}  // namespace

Accessor::Accessor(File& file, const cgltf_accessor& source)
    : file_(file),
      source_(source),
      count_(source.count),
      width_(cgltf_num_components(source.type)),
      stride_(source.stride),
      type_(source.component_type),
      one_(storedOne(source)) {
  const std::size_t elementSize = cgltf_calc_size(source.type, type_);
  if (source.type == cgltf_type_invalid || elementSize == 0) fail("has an unknown type");
  if (count_ == 0) fail("is empty");
  if (count_ > 3 * kMaxTriangles) fail("has more than the limit of 30 million elements");
  if (source.buffer_view != nullptr) {
    first_ = locate(*source.buffer_view, source.offset, count_, stride_, elementSize);
  } else {
    dense_.resize(elementSize);  // Every element is this one zero.
    first_ = dense_.data();
    stride_ = 0;
  }
  if (source.is_sparse != 0) applySparse(source.sparse, elementSize);
  if (file.failed()) count_ = 0;
}

Accessor::Accessor(File& file, const cgltf_accessor& source, const DracoAttribute& decoded)
    : file_(file),
      source_(source),
      first_(reinterpret_cast<const char*>(decoded.values.data())),
      count_(decoded.values.size() / decoded.width),
      width_(decoded.width),
      stride_(width_ * sizeof(float)),
      one_(decoded.wasInteger ? storedOne(source) : 1) {}

const char* Accessor::locate(const cgltf_buffer_view& view, std::size_t offset, std::size_t count,
                             std::size_t stride, std::size_t size) const {
  constexpr std::size_t kLongestStride = 252;
  if (stride < size || stride > kLongestStride) fail("has a stride that does not fit its elements");
  const std::string_view bytes = file_.bytes(view);
  if (offset > bytes.size() || std::uint64_t{stride} * (count - 1) + size > bytes.size() - offset) {
    fail("runs past the end of its buffer view");
  }
  return file_.failed() ? nullptr : bytes.data() + offset;
}

void Accessor::applySparse(const cgltf_accessor_sparse& sparse, std::size_t elementSize) {
  if (sparse.count == 0) return;
  if (sparse.count > count_ || !holdsIndices(sparse.indices_component_type)) {
    return fail("has sparse indices of a wrong count or type");
  }
  const std::size_t indexSize = cgltf_component_size(sparse.indices_component_type);
  const char* indices = locate(*sparse.indices_buffer_view, sparse.indices_byte_offset,
                               sparse.count, indexSize, indexSize);
  const char* values = locate(*sparse.values_buffer_view, sparse.values_byte_offset, sparse.count,
                              elementSize, elementSize);
  if (!file_.allowMemory(std::uint64_t{count_} * elementSize)) return;

  std::string dense(count_ * elementSize, '\0');
  for (std::size_t i = 0; stride_ != 0 && i < count_; ++i) {
    std::memcpy(&dense[i * elementSize], first_ + i * stride_, elementSize);
  }
  for (std::size_t i = 0; i < sparse.count; ++i) {
    std::uint32_t index = 0;  // glTF is little-endian, as are all of this program's machines.
    std::memcpy(&index, indices + i * indexSize, indexSize);
    if (index >= count_) return fail("has a sparse index that is out of range");
    std::memcpy(&dense[index * elementSize], values + i * elementSize, elementSize);
  }
  dense_ = std::move(dense);
  first_ = dense_.data();
  stride_ = elementSize;
}

std::size_t Accessor::allow(std::size_t width, Picks picks) const {
  if (width != width_) {
    fail("has " + std::to_string(width_) + " numbers to an element, where " +
         std::to_string(width) + " are needed");
  }
  const std::size_t count = picks.empty() ? count_ : picks.size();
  return file_.allowMemory(std::uint64_t{count} * width * sizeof(float)) ? count : 0;
}

void Accessor::readFloats(Picks picks, std::span<float> numbers) const {
  if (numbers.empty()) return;
  if (picks.empty() && type_ == cgltf_component_type_r_32f && stride_ == width_ * sizeof(float)) {
    std::memcpy(numbers.data(), first_, numbers.size_bytes());
  } else {
    withType(type_, [&]<typename T>(T) {
      for (std::size_t i = 0, at = 0; at < numbers.size(); ++i) {
        const char* element = first_ + (picks.empty() ? i : picks[i]) * stride_;
        for (std::size_t part = 0; part < width_; ++part) {
          numbers[at++] = static_cast<float>(load<T>(element, part));
        }
      }
    });
  }
  // A signed integer has one value below -1, which also stands for -1.
  if (one_ != 1) {
    for (float& number : numbers) number = std::max(number / one_, -1.F);
  }
  if (!std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= kLargest; })) {
    fail("holds a number that is NaN, infinite or far too large");
  }
}

std::vector<float> Accessor::readFlat(std::size_t width) const {
  std::vector<float> numbers(allow(width, {}) * width);
  readFloats({}, numbers);
  return numbers;
}

std::vector<std::uint32_t> Accessor::readIndices() const {
  if (!holdsIndices(type_)) fail("is used for indices, but does not hold unsigned integers");
  std::vector<std::uint32_t> indices(allow(1, {}));
  withType(type_, [&]<typename T>(T) {
    for (std::size_t i = 0; i < indices.size(); ++i) {
      indices[i] = static_cast<std::uint32_t>(load<T>(first_ + i * stride_, 0));
    }
  });
  return indices;
}

void Accessor::fail(const std::string& cause) const {
  file_.fail("accessor " + std::to_string(&source_ - file_->accessors) + ' ' + cause);
}

}  // namespace mirrorball::gltf
