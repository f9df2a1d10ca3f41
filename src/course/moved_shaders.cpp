#include "course/moved_shaders.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace mirrorball {
namespace {

struct Move {
  const char* from;
  const char* to;
};

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the list gives the length.
constexpr Move kMoves[] = {
    {"lib/air", "sky/air"},
    {"lib/ambient_occlusion", "ssao/lookup"},
    {"lib/bloom", "post/bloom"},
    {"lib/bvh", "trace/bvh"},
    {"lib/debug_view", "render/debug_views"},
    {"lib/environment", "parallax/environment"},
    {"lib/items", "render/instances"},
    {"lib/material", "render/mesh_surface"},
    {"lib/mesh_varyings", "render/mesh_varyings"},
    {"lib/output", "render/output"},
    {"lib/parallax", "parallax/search"},
    {"lib/probe", "parallax/atlas"},
    {"lib/shading", "render/lighting"},
    {"lib/shadow", "shadows/lookup"},
    {"lib/sky", "sky/lookup"},
    {"lib/sky_light", "ibl/lookup"},
    {"lib/sky_peaks", "ibl/distant_lights"},
    {"lib/surface", "render/surface"},
    {"lib/tonemap", "post/tone_mappers"},
    {"lib/traced", "trace/lookup"},
    {"lib/traced_surface", "trace/hit_surface"},
    {"passes/atmosphere", "sky/atmosphere"},
    {"passes/bloom_down", "post/bloom"},
    {"passes/bloom_extract", "post/bloom"},
    {"passes/bloom_up", "post/bloom"},
    {"passes/brdf_table", "ibl/brdf_table"},
    {"passes/captured_sky", "skybox/skybox"},
    {"passes/clear_sky", "sky/clear_sky"},
    {"passes/copy_cube", "sky/copy_cube"},
    {"passes/copy_map", "trace/hit_surface"},
    {"passes/deferred_lighting", "deferred/lighting"},
    {"passes/depth", "render/depth"},
    {"passes/explain", "frame/explain"},
    {"passes/gbuffer", "deferred/gbuffer"},
    {"passes/irradiance", "ibl/irradiance"},
    {"passes/mirror_mark", "parallax/mirror_normals"},
    {"passes/panorama_to_cube", "sky/panorama_to_cube"},
    {"passes/prefilter", "ibl/prefilter"},
    {"passes/present", "post/present"},
    {"passes/probe_to_cube", "ibl/probe_over_sky"},
    {"passes/ray_trace", "trace/ray_tracer"},
    {"passes/reflector", "render/forward"},
    {"passes/skybox", "skybox/skybox"},
    {"passes/smooth_edges", "post/present"},
    {"passes/sphere_map", "sphere_map/generate"},
    {"passes/ssao", "ssao/occlusion"},
    {"passes/ssao_blur", "ssao/blur"},
    {"passes/ssao_geometry", "render/depth"},
    {"passes/surface", "render/forward"},
    {"passes/tonemap", "post/tone_mapping"},
    {"passes/view_texture", "render/texture_values"},
    {"shared/blocks", "render/constants"},
    {"trace/copy_map", "trace/hit_surface"},
    {"vertex/full_screen", "render/full_screen"},
    {"vertex/mesh", "render/mesh_vertex"},
};

}  // namespace

std::optional<std::string> newPlaceOfShader(std::string_view path) {
  const std::string extension = ".glsl";
  for (const auto& [from, to] : kMoves) {
    if (path == from + extension) return to + extension;
  }
  return std::nullopt;
}

}  // namespace mirrorball
