#include "render/gpu_assets.hpp"

#include <span>
#include <utility>
#include <vector>

namespace mirrorball {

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
