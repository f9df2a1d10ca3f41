// What every pass draws through. It sets a pass's state, and logs the pass under its label.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "core/directions.hpp"
#include "gl/framebuffer.hpp"
#include "gl/program_cache.hpp"
#include "gl/sampler.hpp"

namespace mirrorball::gl {

struct Pass {
  const char* label = "";
  GLuint framebuffer = 0;
  ivec4 viewport{0};
  PassState state;
  std::optional<ivec4> scissor;
};

inline ivec4 wholeOf(ivec2 size) { return {0, 0, size}; }

class Device {
 public:
  Device(const ShaderSources& sources, Linking linking) : programs(sources, linking) {}

  void beginFrame(bool inspect);
  /// Passes between frames, such as the inspector's own, are not logged.
  void endFrame();

  /// Make and fill textures before this: a pass remembers what it bound, so as to do it once.
  void begin(const Pass& pass);
  /// A pass over all of a target. Unless it blends, what was there is lost.
  void begin(const char* label, const Target& target, PassState state = {});
  /// A pass over one face, or layer, of one level of a texture.
  void begin(const char* label, const Texture& texture, int face, int level = 0);
  /// Goes on with the pass, its state and its textures in another place, such as the next face.
  static void moveTo(const Pass& pass);
  void setCull(Cull cull);
  static void setScissor(std::optional<ivec4> scissor);
  /// glClear within the scissor, to transparent black and to depth 1.
  static void clear(GLbitfield buffers) { glClear(buffers); }

  Program& use(const Variant& variant);
  /// One triangle that covers the viewport.
  void drawFullScreen();
  /// The same within `pixels`, for a slow shader. A driver resets a GPU that one draw keeps busy
  /// for seconds, so this is several draws.
  void drawInStrips(ivec4 pixels);
  /// glDrawElementsInstanced from the bound vertex array.
  void drawIndexed(int indices, int instances = 1);
  /// A pass that runs a shader, which includes lib/cube_pass.glsl, over each face of a level.
  template <typename SetInputs>
  void drawCube(const char* label, const Texture& cube, int level, const Variant& variant,
                SetInputs setInputs) {
    begin(label, cube, 0, level);
    Program& program = use(variant);
    setInputs(program);
    for (int face = 0; face < kCubeFaces; ++face) {
      if (face > 0) faceFramebuffer_.attach(GL_COLOR_ATTACHMENT0, cube, face, level);
      invalidate({GL_COLOR_ATTACHMENT0});
      program.set("uFaceAxes", faceAxes(face));
      drawFullScreen();
    }
  }

  ProgramCache programs;
  Samplers samplers;
  FrameLog log;

 private:
  using Clock = std::chrono::steady_clock;

  void stopClock();
  void count(std::int64_t triangles);
  /// A frame that lacks a program runs on only to ask for the rest, so that all link together.
  bool canDraw() const { return inUse_ != nullptr && *inUse_ && !programs.isWaiting(); }
  PassRecord* record() { return logging_ && !log.passes.empty() ? &log.passes.back() : nullptr; }

  VertexArrayHandle noVertices_;
  Framebuffer faceFramebuffer_;
  Target fence_;
  Cull cull_ = Cull::None;
  const Program* inUse_ = nullptr;
  TextureUnits bound_{};
  bool logging_ = false;
  bool inspecting_ = false;
  Clock::time_point passStart_;
};

}  // namespace mirrorball::gl
