#include "render/gpu_assets.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace mirrorball {
namespace {

/// A line for each of the first three vertices.
std::string firstVertices(const float* numbers, std::size_t count, std::size_t width) {
  std::string text;
  for (std::size_t at = 0; at < std::min<std::size_t>(count, 3) * width; ++at) {
    if (at > 0) text += at % width == 0 ? "\n" : ", ";
    text += numberText(std::round(numbers[at] * 1e3) / 1e3 + 0.0);
  }
  return text;
}

template <typename Vector>
void describeBuffer(gl::PassRecord& pass, const char* name, const std::vector<Vector>& values) {
  constexpr std::array kTypes{"float", "vec2", "vec3", "vec4"};
  constexpr std::size_t kWidth = sizeof(Vector) / sizeof(float);
  if (values.empty()) return;
  pass.buffers.push_back(
      {name, kTypes[kWidth - 1], values.size(), values.size() * sizeof(Vector),
       firstVertices(reinterpret_cast<const float*>(values.data()), values.size(), kWidth)});
}

}  // namespace

template <typename Vector>
void GpuMesh::addAttribute(Attribute attribute, const std::vector<Vector>& values) {
  if (values.empty()) return;
  attributes_[attribute].upload(GL_ARRAY_BUFFER, std::span(values), GL_STATIC_DRAW);
  glVertexAttribPointer(attribute, sizeof(Vector) / sizeof(float), GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(attribute);
}

GpuMesh::GpuMesh(const Mesh& mesh) : mesh_(mesh) {
  bind();
  addAttribute(kPosition, mesh.positions);
  addAttribute(kNormal, mesh.normals);
  addAttribute(kUv, mesh.uvs);
  addAttribute(kColor, mesh.colors);
  addAttribute(kSecondUv, mesh.secondUvs);
  addAttribute(kOpacity, mesh.opacities);
  indices_.upload(GL_ELEMENT_ARRAY_BUFFER, std::span(mesh.indices), GL_STATIC_DRAW);
  // WebGL2 wants a buffer behind each enabled attribute, even in a draw that has no instances.
  glVertexAttribPointer(kInstance, 1, GL_FLOAT, GL_FALSE, 0, nullptr);
  glVertexAttribDivisor(kInstance, 1);
  glEnableVertexAttribArray(kInstance);
}

void GpuMesh::bind(int tangentUvSet) {
  gl::state::bindVertexArray(vertexArray_.name());
  if (tangentUvSet >= 0 && std::exchange(tangentUvSet_, tangentUvSet) != tangentUvSet) {
    addAttribute(kTangent, tangentsOf(mesh_, tangentUvSet));
  }
}

void GpuMesh::reshape() {
  bind();
  addAttribute(kPosition, mesh_.positions);
  addAttribute(kNormal, mesh_.normals);
  tangentUvSet_ = -1;
}

void GpuMesh::setInstances(const gl::Buffer& instances, int first) {
  if (std::exchange(firstInstance_, first) == first) return;
  gl::state::bindBuffer(GL_ARRAY_BUFFER, instances.name());
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
  glVertexAttribPointer(kInstance, 1, GL_FLOAT, GL_FALSE, 0,
                        reinterpret_cast<const void*>(first * sizeof(float)));
}

void GpuMesh::describe(gl::PassRecord* pass) const {
  if (pass == nullptr) return;
  describeBuffer(*pass, "aPosition", mesh_.positions);
  describeBuffer(*pass, "aNormal", mesh_.normals);
  describeBuffer(*pass, "aUv", mesh_.uvs);
  describeBuffer(*pass, "aColor", mesh_.colors);
  describeBuffer(*pass, "aSecondUv", mesh_.secondUvs);
  describeBuffer(*pass, "aOpacity", mesh_.opacities);
  const std::size_t vertices = mesh_.positions.size();
  if (tangentUvSet_ >= 0)
    pass->buffers.push_back({"aTangent", "vec4", vertices, vertices * sizeof(vec4)});
  const std::span indices(mesh_.indices);
  if (indices.size() < 3) return;
  const vec3 first(indices[0], indices[1], indices[2]);
  pass->buffers.push_back(
      {"indices", "uint", indices.size(), indices.size_bytes(), firstVertices(&first.x, 1, 3)});
}

GpuImage::GpuImage(const Image& image) {
  Image reduced;
  const Image& source = gl::fitted(image, gl::maxTextureSize(), reduced);
  // GL cannot draw to RGB9_E5, and so cannot make its mips.
  const bool isRadiance = image.format == PixelFormat::Rgb9e5;
  texture.ensure({.format = gl::formatOf(source),
                  .size = {source.width, source.height},
                  .levels = isRadiance ? 1 : gl::kAllLevels,
                  .filter = gl::Filter::Anisotropic,
                  .wrapU = GL_REPEAT,
                  .wrapV = GL_REPEAT});
  texture.upload(source.texels.data());
  if (!isRadiance) texture.generateMipmaps();
}

}  // namespace mirrorball
