// Gives a mesh what the renderer counts on, and what files leave out or store only roughly.
#pragma once

#include "scene/graph/mesh.hpp"

namespace mirrorball::gltf {

/// For a mesh whose triangles share no vertex. Its morph targets get theirs too.
void addFlatNormals(Mesh& mesh);

/// Makes normals and tangents unit vectors. A normal of no length gives way to its triangle's. If
/// a tangent has none they are all dropped, and the renderer makes its own.
void normalizeDirections(Mesh& mesh);

/// Makes each vertex's weights add up to 1. One that has none follows the first joint.
void normalizeJointWeights(Mesh& mesh);

}  // namespace mirrorball::gltf
