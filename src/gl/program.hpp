// A linked pair of shaders, and the means to give it its inputs by name.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gl/frame_log.hpp"
#include "gl/shader_sources.hpp"
#include "gl/texture.hpp"

namespace mirrorball::gl {

/// One variant of a shader. Options are #defines, not uniforms, so what is off costs nothing.
class Variant {
 public:
  /// All names must be string literals.
  explicit Variant(std::string_view fragment, std::string_view vertex = "vertex/full_screen.glsl")
      : fragment_(fragment), vertex_(vertex) {}

  Variant& define(std::string_view name, bool wanted = true) {
    if (wanted) defines_[count_++] = name;
    return *this;
  }

  std::string_view fragment() const { return fragment_; }
  std::string_view vertex() const { return vertex_; }
  std::span<const std::string_view> defines() const { return {defines_.data(), count_}; }
  bool operator==(const Variant& other) const {
    return fragment_ == other.fragment_ && vertex_ == other.vertex_ &&
           std::ranges::equal(defines(), other.defines());
  }

 private:
  std::size_t count_ = 0;
  std::string_view fragment_;
  std::string_view vertex_;
  std::array<std::string_view, 48> defines_;
};

/// The uniform blocks of shaders/shared/blocks.glsl, by binding point.
enum BlockBinding : GLuint { kFrameBinding, kLightBinding, kProbeBinding };

/// The name of the texture on each unit. GLES 3 has at least this many.
using TextureUnits = std::array<GLuint, 32>;

class Program {
 public:
  /// glCompileShader and glLinkProgram, which return before the driver has done the work.
  Program(const Variant& variant, const ShaderSources& sources);
  bool isCurrent(const Variant& variant, const ShaderSources& sources) const;
  /// Whether `finish` would wait. Asking needs KHR_parallel_shader_compile.
  bool isLinking() const;
  /// Waits for the driver, the first time. Until it succeeds, inputs are ignored and nothing draws.
  Result<> finish();

  explicit operator bool() const { return linked_; }
  /// glUseProgram. What is set from now on is also described in `record`, if there is one.
  void use(TextureUnits& bound, std::vector<UniformRecord>* record);

  // glUniform*. A name that this variant does not use is ignored.
  Program& set(std::string_view name, int value);
  Program& set(std::string_view name, float value);
  Program& set(std::string_view name, vec2 value);
  Program& set(std::string_view name, vec3 value);
  Program& set(std::string_view name, vec4 value) { return set(name, std::span(&value, 1)); }
  Program& set(std::string_view name, std::span<const vec4> values);
  Program& set(std::string_view name, const mat3& value);
  Program& set(std::string_view name, const mat4& value);
  /// Binds the texture to the sampler's own unit, unless it is there.
  Program& set(std::string_view name, const Texture& texture);
  /// glBindSampler on that unit; 0 gives the texture its own filter back.
  void setSampler(std::string_view name, GLuint sampler) const;

 private:
  struct Uniform {
    std::string name;
    GLint location = -1;
    GLuint unit = 0;
  };

  struct Stage {
    ShaderHandle shader;
    std::vector<std::string> files;
  };

  std::string linkErrors() const;
  void findInputs();
  const Uniform* find(std::string_view name) const;
  /// Finds the uniform and notes the numbers in the record.
  const Uniform* note(std::string_view name, const float* numbers, std::size_t count);

  ProgramHandle handle_;
  std::vector<Stage> stages_;  ///< The fragment and vertex shaders, until the link is finished.
  Result<> status_;
  bool linked_ = false;
  std::size_t sourceHash_ = 0;
  std::vector<Uniform> uniforms_;
  TextureUnits* bound_ = nullptr;
  std::vector<UniformRecord>* record_ = nullptr;
};

}  // namespace mirrorball::gl
