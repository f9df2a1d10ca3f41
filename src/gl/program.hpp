// A linked pair of shaders, and the means to give it its inputs by name.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gl/frame_log.hpp"
#include "gl/shader_sources.hpp"
#include "gl/texture.hpp"
#include "gl/variant.hpp"

namespace mirrorball::gl {

/// The shaders' uniform blocks, by binding point.
enum BlockBinding : GLuint { kLightBinding, kProbeBinding };

class Program {
 public:
  /// glCompileShader and glLinkProgram, which return before the driver has done the work.
  /// `constants` is GLSL that comes before both shaders.
  Program(const Variant& variant, const ShaderSources& sources, std::string_view constants);
  bool isCurrent(const Variant& variant, const ShaderSources& sources) const;
  /// Whether `finish` would wait. Asking needs KHR_parallel_shader_compile.
  bool isLinking() const;
  /// Waits for the driver, the first time. Until it succeeds, inputs are ignored and nothing draws.
  Result<> finish();

  explicit operator bool() const { return linked_; }
  /// glUseProgram. What is set from now on is also described in `record`, if there is one.
  void use(std::vector<UniformRecord>* record);

  // glUniform*, unless it has that value already. A name that this variant does not use is ignored.
  Program& set(std::string_view name, int value);
  Program& set(std::string_view name, float value);
  Program& set(std::string_view name, vec2 value);
  Program& set(std::string_view name, vec3 value);
  Program& set(std::string_view name, vec4 value) { return set(name, std::span(&value, 1)); }
  Program& set(std::string_view name, std::span<const vec4> values);
  Program& set(std::string_view name, const mat3& value);
  Program& set(std::string_view name, const mat4& value);
  /// Binds the texture to the sampler's own unit. Without one, whatever was there is unbound, since
  /// a browser refuses to draw while a sampler could read the texture being drawn to.
  Program& set(std::string_view name, const Texture* texture);
  Program& set(std::string_view name, const Texture& texture) { return set(name, &texture); }
  /// glBindSampler on that unit; 0 gives the texture its own filter back.
  void setSampler(std::string_view name, GLuint sampler);

 private:
  struct Uniform {
    std::string name;
    GLint location = -1;
    GLuint unit = 0;
    GLenum target = 0;              ///< Of a sampler's texture.
    std::array<float, 16> value{};  ///< GL starts every uniform at 0.
  };

  struct Stage {
    ShaderHandle shader;
    std::vector<std::string> files;
  };

  std::string linkErrors() const;
  void findInputs();
  Uniform* find(std::string_view name);
  void describe(const Uniform& uniform, std::string value);
  /// The uniform, if it is in use and these numbers are news to it.
  const Uniform* change(std::string_view name, std::span<const float> numbers);

  ProgramHandle handle_;
  std::vector<Stage> stages_;  ///< The fragment and vertex shaders, until the link is finished.
  Result<> status_;
  bool linked_ = false;
  std::size_t sourceHash_ = 0;
  std::vector<Uniform> uniforms_;
  std::vector<UniformRecord>* record_ = nullptr;
};

}  // namespace mirrorball::gl
