// Takes a node's matrix apart into translation, rotation and scale.
#pragma once

#include "scene/graph/transform.hpp"

namespace mirrorball::gltf {

/// The matrix is `outer` times `inner`. glTF forbids shear, but converters write it, and then
/// `inner` is a rotation that comes before the scale. Otherwise it changes nothing.
struct Decomposition {
  Transform outer;
  Transform inner;
};

/// A singular value decomposition. The matrix may mirror or flatten.
Decomposition decompose(glm::dmat3 linear, glm::dvec3 translation);

}  // namespace mirrorball::gltf
