// An accessor is a list of numbers, vectors or matrices in a buffer: perhaps interleaved with
// others, stored as small integers, or sparse. This reads any of them as plain values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/gltf/draco.hpp"
#include "io/gltf/file.hpp"

namespace mirrorball::gltf {

/// The elements to read, in order. None means all.
using Picks = std::span<const std::uint32_t>;

class Accessor {
 public:
  /// Checks that it lies within its buffer. After a failure it is empty.
  Accessor(File& file, const cgltf_accessor& source);
  /// Its values come from a compressed mesh, which must outlive it.
  Accessor(File& file, const cgltf_accessor& source, const DracoAttribute& decoded);
  Accessor(const Accessor&) = delete;
  Accessor& operator=(const Accessor&) = delete;

  std::size_t count() const { return count_; }
  /// The numbers in one element.
  std::size_t width() const { return width_; }

  /// T is made of as many floats as an element has numbers. They are all finite.
  template <typename T>
  std::vector<T> read(Picks picks = {}) const {
    std::vector<T> values(allow(sizeof(T) / sizeof(float), picks));
    readFloats(picks, {reinterpret_cast<float*>(values.data()), values.size() * width_});
    return values;
  }
  /// The same, with the elements' numbers one after another.
  std::vector<float> readFlat(std::size_t width) const;
  std::vector<std::uint32_t> readIndices() const;

 private:
  const char* locate(const cgltf_buffer_view& view, std::size_t offset, std::size_t count,
                     std::size_t stride, std::size_t size) const;
  void applySparse(const cgltf_accessor_sparse& sparse, std::size_t elementSize);
  /// How many elements may be read: none after a failure.
  std::size_t allow(std::size_t width, Picks picks) const;
  void readFloats(Picks picks, std::span<float> numbers) const;
  void fail(const std::string& cause) const;

  File& file_;
  const cgltf_accessor& source_;
  const char* first_ = nullptr;
  std::size_t count_ = 0;
  std::size_t width_ = 0;
  std::size_t stride_ = 0;
  cgltf_component_type type_ = cgltf_component_type_r_32f;
  /// The stored number that stands for 1.
  float one_ = 1;
  /// Holds the elements where no buffer does.
  std::string dense_;
};

}  // namespace mirrorball::gltf
