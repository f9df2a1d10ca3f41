// What the renderer is asked for, and what it can tell about the answer.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "core/directions.hpp"
#include "core/function_ref.hpp"
#include "render/memory_limits.hpp"
#include "scene/scene.hpp"

namespace mirrorball {

struct FrameRequest {
  const Scene& scene;
  const RenderSettings& settings;
  Camera camera;
  double time = 0;
  ivec2 size{0};  ///< The pixels shaded.
  /// Finish now what playback spreads over frames: the sky, every probe face, the ray tracer.
  bool settle = false;
  /// Time each pass and record its uniforms. It waits for the GPU after each, so ask now and then.
  bool inspect = false;
  /// Multiplies the rays and sky texels of one slice of spread-out work. 1 suits the slowest GPU.
  float sliceScale = 1;
  MemoryLimits limits;
  /// Told what share of its samples the path tracer has taken.
  FunctionRef<void(float share)> progress;

  float effort() const { return settle ? std::numeric_limits<float>::infinity() : sliceScale; }
};

/// Where the encoded picture goes. It is stretched if the viewport is not the frame's size.
struct Destination {
  unsigned framebuffer = 0;
  ivec4 viewport{0};  ///< x, y from the bottom left, width, height.
};

/// Whether the path tracer makes the picture, or the other side of a comparison.
inline bool tracesPaths(const RenderSettings& settings) {
  return settings.pipeline == Pipeline::Pathtraced ||
         (settings.compareView != CompareView::Off &&
          settings.compareMode == CompareMode::Pathtraced);
}

/// One pixel of a reflector, or any that is path traced, in world space.
struct Explanation {
  vec3 position{0};
  vec3 incident{0};
  vec3 normal{0};
  vec3 reflected{0};
  vec3 sampled{0};      ///< The unit direction that the method really looks up.
  CubePoint texel;      ///< Where that lands on a cube map.
  vec3 probeCenter{0};  ///< Where `sampled` starts.
  int object = 0;
  std::string texture;  ///< The label of what is read there: "sky", "probe 2", "sphere map".
  /// Some of the pixel's paths, as their corners. One that leaves for the sky ends in a unit
  /// direction, with w = -1.
  std::vector<std::vector<vec4>> paths;
};

struct TextureInfo {
  /// "sky", "irradiance", "prefiltered", "brdf", "probe 0", "probe 0 distance", "sphere map",
  /// "shadow 0", "gbuffer albedo", "ssao raw", "ssao blurred", "bloom 0", "hdr"...
  std::string label;
  std::string format;
  ivec2 size{0};
  int faces = 1;
  int levels = 1;
  vec3 light{0};  ///< For a shadow map, where its light is.
};

enum class Channels : std::uint8_t { Rgb, Red, Green, Blue, Alpha };

struct TextureSlice {
  std::string_view label;
  int face = 0;
  int level = 0;
};

/// How a slice is made visible. Radiance is tone mapped, and depth and distance spread over greys.
struct PreviewStyle {
  Channels channels = Channels::Rgb;
  float exposure = 0;
  /// Fill what a probe did not capture with the sky, as a lookup would.
  bool skyBehind = true;
};

}  // namespace mirrorball
