// The material that is really drawn, once the settings have had their say.
#pragma once

#include "scene/material/presets.hpp"
#include "scene/settings/settings.hpp"

namespace mirrorball {

/// A view that shows numbers as they are: not exposed, tone mapped or encoded.
inline bool showsData(DebugView view) {
  return (view >= DebugView::Position && view <= DebugView::Shadow) || view == DebugView::Fresnel ||
         view == DebugView::Geometry;
}

/// A view that shaders/render/debug_views.glsl draws.
inline bool showsIngredient(DebugView view) {
  return view != DebugView::Final && view < DebugView::Overexposed;
}

/// The settings that drawnMaterial reads, to tell when its answers change.
struct MaterialSettings {
  MaterialOverride type = MaterialOverride::Scene;
  bool adjust = false;
  float roughness = 0;
  float metallic = 0;
  float reflectivity = 0;
  float ior = 0;
  float dispersion = 0;
  /// Its roughness alone decides how a surface shows the scene, and `probe` has no say.
  bool reflectsByRoughness = false;
  bool allPbr = false;  ///< A data view needs every surface to have all the pbr quantities.

  static MaterialSettings of(const RenderSettings& settings);
  bool operator==(const MaterialSettings&) const = default;
};

/// With its preset applied.
Material drawnMaterial(Material material, bool isFirstObject, const MaterialSettings& settings);

}  // namespace mirrorball
