#include "gl/state.hpp"

#include <array>
#include <optional>
#include <utility>

namespace mirrorball::gl::state {
namespace {

/// What has not been set since the last `forget` is empty.
struct Known {
  std::optional<GLuint> framebuffer, vertexArray, arrayBuffer, program, activeUnit;
  std::array<std::optional<std::pair<GLenum, GLuint>>, 32> textures;
  std::optional<ivec4> viewport, scissor;
  std::optional<bool> scissors, testsDepth, writesDepth, culls;
  std::optional<GLenum> depthFunction, culledFace;
  std::optional<Blend> blend;
};

// A program draws with one context at a time.
Known known;
bool remembering = false;

template <typename Value>
bool changes(std::optional<Value>& last, Value value) {
  return std::exchange(last, value) != value || !remembering;
}

void enable(GLenum capability, bool wanted) {
  if (wanted) {
    glEnable(capability);
  } else {
    glDisable(capability);
  }
}

void activate(GLuint unit) {
  if (changes(known.activeUnit, unit)) glActiveTexture(GL_TEXTURE0 + unit);
}

}  // namespace

void startRemembering() {
  forget();
  remembering = true;
}

void stopRemembering() {
  setScissor({});
  activate(0);
  remembering = false;
}

void forget() { known = {}; }

void bindFramebuffer(GLuint framebuffer) {
  if (changes(known.framebuffer, framebuffer)) glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void bindVertexArray(GLuint vertexArray) {
  if (changes(known.vertexArray, vertexArray)) glBindVertexArray(vertexArray);
}

void bindBuffer(GLenum target, GLuint buffer) {
  if (target != GL_ARRAY_BUFFER || changes(known.arrayBuffer, buffer)) glBindBuffer(target, buffer);
}

void useProgram(GLuint program) {
  if (changes(known.program, program)) glUseProgram(program);
}

void bindTexture(GLuint unit, GLenum target, GLuint texture) {
  if (!changes(known.textures.at(unit), {target, texture})) return;
  activate(unit);
  glBindTexture(target, texture);
}

void selectTexture(GLenum target, GLuint texture) {
  // No shader has this many samplers, so their textures stay where they are.
  constexpr GLuint kSpareUnit = 31;
  activate(kSpareUnit);
  bindTexture(kSpareUnit, target, texture);
}

void setViewport(ivec4 viewport) {
  if (changes(known.viewport, viewport)) glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
}

void setScissor(std::optional<ivec4> scissor) {
  if (changes(known.scissors, scissor.has_value())) enable(GL_SCISSOR_TEST, scissor.has_value());
  if (scissor && changes(known.scissor, *scissor))
    glScissor(scissor->x, scissor->y, scissor->z, scissor->w);
}

void setCull(Cull cull) {
  const bool culls = cull != Cull::None;
  if (changes(known.culls, culls)) enable(GL_CULL_FACE, culls);
  const GLenum face = cull == Cull::Back ? GL_BACK : GL_FRONT;
  if (culls && changes(known.culledFace, face)) glCullFace(face);
}

void apply(const PassState& state) {
  const bool testsDepth = state.depthTest != DepthTest::Off;
  if (changes(known.testsDepth, testsDepth)) enable(GL_DEPTH_TEST, testsDepth);
  if (testsDepth) {
    const GLenum function = state.depthTest == DepthTest::Less ? GL_LESS : GL_LEQUAL;
    if (changes(known.depthFunction, function)) glDepthFunc(function);
    if (changes(known.writesDepth, state.depthWrite))
      glDepthMask(state.depthWrite ? GL_TRUE : GL_FALSE);
  }
  setCull(state.cull);
  if (changes(known.blend, state.blend)) {
    enable(GL_BLEND, state.blend == Blend::Over);
    if (state.blend == Blend::Over) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }
}

}  // namespace mirrorball::gl::state
