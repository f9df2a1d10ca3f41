// What every pass draws through. It sets a pass's state, and logs the pass under its label.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "core/directions.hpp"
#include "core/function_ref.hpp"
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
  /// The buffers that start as transparent black, or at depth 1, within the scissor.
  GLbitfield clear = 0;
};

inline constexpr GLbitfield kColorAndDepth = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT;

inline ivec4 wholeOf(ivec2 size) { return {0, 0, size}; }

class Device {
 public:
  Device(const ShaderSources& sources, std::string constants, Linking linking)
      : programs(sources, std::move(constants), linking) {}

  void beginFrame(bool inspect);
  /// Passes between frames, such as the inspector's own, are not logged.
  void endFrame();

  void begin(const Pass& pass);
  /// A pass over all of a target. Unless it blends, what was there is lost.
  void begin(const char* label, const Target& target, PassState state = {});
  /// A pass over one face, or layer, of one level of a texture.
  void begin(const char* label, const Texture& texture, int face, int level = 0);

  Program& use(const Variant& variant);
  /// One triangle that covers the viewport.
  void drawFullScreen();
  /// The same within `pixels`, for a slow shader. A driver resets a GPU that one draw keeps busy
  /// for seconds, so this is several draws.
  void drawInStrips(ivec4 pixels);
  /// glDrawElementsInstanced from the bound vertex array.
  void drawIndexed(int indices, int instances = 1);
  /// A pass that runs a shader, which includes lib/cube_pass.glsl, over each face of a level.
  void drawCube(const char* label, const Texture& cube, int level, const Variant& variant,
                FunctionRef<void(Program&)> setInputs);

  /// Null unless the frame is being inspected.
  PassRecord* inspectedPass() { return inspecting_ ? record() : nullptr; }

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
  const Program* inUse_ = nullptr;
  bool logging_ = false;
  bool inspecting_ = false;
  Clock::time_point passStart_;
};

}  // namespace mirrorball::gl
