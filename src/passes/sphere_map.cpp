#include "passes/sphere_map.hpp"

#include <algorithm>
#include <memory>

namespace mirrorball {

void SphereMaps::update(const Stage& stage, const Scene& source, const View& view, bool wanted) {
  const std::shared_ptr<const Image>& picture = source.sphereMap.image;
  picture_ = wanted && picture ? &stage.scene.image(picture).texture : nullptr;
  scale_ = picture ? picture->scale : 1;
  generated_.resize(wanted && !picture ? stage.probes.slots.size() : 0);
  if (!wanted || stage.scene.rebuilt) mapFromWorld_.reset();
  if (stage.settings.sphereMapLive) mapFromWorld_ = view.viewFromWorld;
  // Never having followed the camera, it is the map for the scene's own view.
  if (!mapFromWorld_) mapFromWorld_ = mat3(source.camera.viewFromWorld());

  int probe = 0;
  for (gl::Target& map : generated_) {
    int size = stage.settings.sphereMapSize;
    // From the view that it is made for, a map shows no more than this. From another it may.
    if (stage.settings.sphereMapLive)
      size = std::min(size, 2 * stage.probes.slots[probe].idealSize);
    map.ensure(ivec2(size), gl::kRgba16f);
    stage.device.begin("sphere map", map);
    gl::Variant variant("passes/sphere_map.glsl");
    stage.probes.defineContents(variant);
    stage.use(variant, probe++).set("uSphereMapFromWorld", *mapFromWorld_);
    stage.device.drawFullScreen();
  }
}

const gl::Texture* SphereMaps::texture(int probe) const {
  if (picture_ != nullptr) return picture_;
  return probe >= 0 && probe < static_cast<int>(generated_.size()) ? &generated_[probe].color
                                                                   : nullptr;
}

void SphereMaps::bind(gl::Program& program, int probe) const {
  if (const gl::Texture* map = texture(probe); map != nullptr && mapFromWorld_) {
    program.set("uSphereMap", *map)
        .set("uSphereMapFromWorld", *mapFromWorld_)
        .set("uSphereMapScale", scale_);
  }
}

}  // namespace mirrorball
