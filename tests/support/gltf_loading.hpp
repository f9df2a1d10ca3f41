// What the tests of the glTF loader share.
#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <type_traits>

#include "support/gltf_fixtures.hpp"

namespace mirrorball::test {

inline Result<Loaded> loadGlb(const GltfBuilder& file) {
  return loadFiles({{"a.glb", file.glb()}}, {}, gltfOptions());
}

/// Ends the test if it is refused.
inline Model modelOf(const Result<Loaded>& loaded) {
  if (!loaded) throw std::runtime_error(loaded.error().message);
  return *loaded->models.at(0).model;
}
inline Model modelOf(const GltfBuilder& file) { return modelOf(loadGlb(file)); }

MATCHER_P(IsNear, expected, "") {
  using Vector = std::remove_cvref_t<decltype(expected)>;
  for (int i = 0; i < Vector::length(); ++i) *result_listener << arg[i] << ' ';
  return glm::distance(Vector(arg), expected) < 1e-5;
}

}  // namespace mirrorball::test
