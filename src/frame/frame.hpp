// The techniques, and the order in which a frame runs them. Each one keeps what it has made, and
// decides from its inputs whether that is still good.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "frame/frame_plan.hpp"
#include "frame/reflections.hpp"
#include "render/light_block.hpp"
#include "techniques/deferred/deferred.hpp"
#include "techniques/glossy/glossy_reflections.hpp"
#include "techniques/ibl/image_based_lighting.hpp"
#include "techniques/light_probes/light_probes.hpp"
#include "techniques/post/bloom.hpp"
#include "techniques/shadows/cascades.hpp"
#include "techniques/shadows/shadow_maps.hpp"
#include "techniques/sky/sky_cube.hpp"
#include "techniques/skybox/skybox.hpp"
#include "techniques/ssao/ssao.hpp"
#include "techniques/trace/path_tracer.hpp"
#include "techniques/transmission/backdrop.hpp"

namespace mirrorball {

class Frame {
 public:
  Frame(const gl::ShaderSources& sources, gl::Linking linking)
      : device(sources, settingsAsGlsl(), linking) {}

  /// Leaves the finished picture in `display`, drawing nothing if it is already there. If it
  /// is then waiting, the next call starts over.
  Result<> draw(const FrameRequest& request, bool linear);
  void present(const Destination& destination);
  /// There is no picture yet: programs are linking, or the code for rays is on its way.
  bool isWaiting() const { return awaitsRays_ || device.programs.isWaiting(); }
  /// False while drawing the same frame again would improve it.
  bool isSettled() const;
  /// Bakes the maps that light a surface by the sky, with these levels of the prefiltered one.
  void bakeSkyLight(Levels levels);

  gl::Device device;
  RenderSettings settings;
  FramePlan plan;
  View view;
  Lighting lighting;
  std::optional<float> wrongShare;
  std::uint64_t drawings = 0;  ///< Counts the frames that changed any texture.

  GpuScene scene;
  SkyCube sky;
  ImageBasedLighting imageBasedLighting;
  LightProbes lightProbes;
  Reflections reflections;
  GlossyReflections glossy;
  Ssao ssao;
  DeferredShading deferred;
  Backdrop backdrop;
  TraceTables traceTables;
  std::optional<PathTracer> pathTracer;
  Bloom bloom;
  gl::Target radiance;
  gl::Target display;

 private:
  /// All that the finished picture depends on.
  struct Subject {
    std::uint64_t scene = 0;
    std::uint64_t lights = 0;
    std::uint64_t sky = 0;
    int shaders = 0;
    View view;
    RenderSettings settings;
    bool linear = false;

    bool operator==(const Subject&) const = default;
  };

  /// A scene counts as another, and not as an edit of the last, if one of these changes.
  struct Identity {
    Camera camera;
    vec3 origin{0};
    std::size_t triangles = 0;

    bool operator==(const Identity&) const = default;
  };

  void chooseMethod();
  bool needsRaysAtOnce(const FrameRequest& request) const;
  bool mayCastRays(const FrameRequest& request) const;
  TraceTables* indexScene();
  void bounceLight(const FrameRequest& request);
  Result<> rasterize(const FrameRequest& request, bool redrawsAll);
  Result<> tracePaths(const FrameRequest& request);
  void light(const Camera& camera, bool redrawsAll);
  void lightWithoutEdits();
  Levels skyLevels() const;
  void drawSurfaces(const Shading& shading);
  void drawForward(const Shading& shading, gl::Pass target);
  void drawTranslucent(Shading shading, gl::Pass target);
  int splitColumn() const;
  void finishPicture();
  void findEdgesToSmooth();

  std::optional<Subject> shown_;
  Identity identity_;
  int framesOfScene_ = 0;
  bool hasRays_ = false;
  bool awaitsRays_ = false;
  bool probesSuffice_ = true;
  std::uint64_t judgedVersion_ = 0;
  LightBlock lights_;
  ImageBasedLighting shippedSkyLight_;
  Lighting shippedLighting_;
  ShadowCascades cascades_;
  ShadowMaps shadowMaps_;
  Skybox skybox_;
  gl::MultisampleTarget multisampled_;
  std::vector<ViewRect> smoothed_;
};

}  // namespace mirrorball
