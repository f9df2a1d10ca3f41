// Sets GL's state. Within a frame it remembers what it has set, and leaves out each call that would
// change nothing, since in a browser every call has to be checked and sent to another process.
#pragma once

#include <optional>

#include "core/math.hpp"
#include "gl/api.hpp"
#include "gl/pass_state.hpp"

namespace mirrorball::gl::state {

/// Between frames others use the context too, so then nothing is remembered.
void startRemembering();
void stopRemembering();
/// Call after changing the state in any other way, as deleting an object does.
void forget();

void bindFramebuffer(GLuint framebuffer);
void bindVertexArray(GLuint vertexArray);
void bindBuffer(GLenum target, GLuint buffer);
void useProgram(GLuint program);
/// glActiveTexture and glBindTexture, for a shader to read it.
void bindTexture(GLuint unit, GLenum target, GLuint texture);
/// The same for filling it, after which its unit is the active one.
void selectTexture(GLenum target, GLuint texture);

void setViewport(ivec4 viewport);
void setScissor(std::optional<ivec4> scissor);
void setCull(Cull cull);
void apply(const PassState& state);

}  // namespace mirrorball::gl::state
