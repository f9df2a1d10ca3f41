// The textures that all probes share, and which reflector and which items go where in them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "passes/blocks.hpp"
#include "passes/probe_block.hpp"
#include "passes/probe_layout.hpp"

namespace mirrorball {

/// What a frame's reflection methods ask of the probes.
struct ProbeNeeds {
  bool any = false;
  bool layers = false;  ///< For the parallax search.
  bool rooms = false;   ///< For box projection.
};

class ProbeAtlas {
 public:
  /// Gives probes to the reflectors that are largest from `view`, if any are of use.
  void arrange(GpuScene& scene, const Scene& source, const RenderSettings& settings,
               const View& view, const ProbeNeeds& needs, ivec2 largestAtlas);

  /// The defines of shaders/lib/environment.glsl, for a reflector with this probe (-1 for none).
  void define(gl::Variant& variant, ReflectionMode mode, int probe) const;
  /// Those that a probe's contents need, whatever the mode.
  void defineContents(gl::Variant& variant) const;
  void bind(gl::Program& program, int probe) const;

  const gl::Texture& color() const { return color_; }
  const gl::Texture& depth() const { return depth_; }
  GLuint framebuffer(int layer) const { return framebuffers_[layer].name(); }
  bool isLayered() const { return color_.spec().layers > 1; }
  /// The layer in which a probe shows an item, or -1 if it leaves it out.
  int layerOf(const GpuScene& scene, int probe, const Item& item) const;

  std::vector<ProbeSlot> slots;

 private:
  /// True if the pictures were lost.
  bool allocate(ivec2 extent, bool layered);
  void assignSlots(GpuScene& scene, const Scene& source, bool lost);
  void measureLayers(const GpuScene& scene, int probe);

  ProbeLayout layout_;
  ProbeBlockWriter block_;
  gl::Texture color_;
  gl::Texture depth_;
  std::array<gl::Framebuffer, 3> framebuffers_;
  std::uint64_t sceneVersion_ = 0;
};

}  // namespace mirrorball
