#include "gl/program.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace mirrorball::gl {
namespace {

// Samplers default to lowp, which clamps radiance on some phones.
constexpr std::string_view kPrecisions =
    "precision highp float; precision highp int; precision highp sampler2D;\n"
    "precision highp sampler2DArray; precision highp samplerCube;\n"
    "precision highp samplerCubeShadow;\n";

constexpr GLenum kCompletionStatus = 0x91B1;

struct Stages {
  ExpandedShader vertex;
  ExpandedShader fragment;

  std::size_t hash() const { return std::hash<std::string>()(vertex.text + fragment.text); }
};

Result<Stages> expandStages(const Variant& variant, const ShaderSources& sources) {
  Result<ExpandedShader> vertex = sources.expand(std::string(variant.vertex()));
  if (!vertex) return failure(vertex.error());
  Result<ExpandedShader> fragment = sources.expand(std::string(variant.fragment()));
  if (!fragment) return failure(fragment.error());
  return Stages{std::move(*vertex), std::move(*fragment)};
}

ShaderHandle compile(GLenum stage, const Variant& variant, const std::string& body) {
  std::string text = std::string(kGlslVersion) + '\n';
  if (!kDesktopGl) text += kPrecisions;
  if (stage == GL_VERTEX_SHADER) text += "#define VERTEX\n";
  for (const std::string_view name : variant.defines())
    text.append("#define ").append(name) += '\n';
  text += body;
  const GLuint shader = glCreateShader(stage);
  const char* characters = text.c_str();
  glShaderSource(shader, 1, &characters, nullptr);
  glCompileShader(shader);
  return ShaderHandle(shader);
}

using LogText = std::array<char, 4096>;

std::string compileErrors(GLuint shader, const std::vector<std::string>& files) {
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (compiled == GL_TRUE) return {};
  LogText log{};
  glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
  return nameFilesInLog(log.data(), files);
}

bool isSampler(GLenum type) {
  return type == GL_SAMPLER_2D || type == GL_SAMPLER_2D_ARRAY || type == GL_SAMPLER_CUBE ||
         type == GL_SAMPLER_CUBE_SHADOW;
}

}  // namespace

Program::Program(const Variant& variant, const ShaderSources& sources) {
  Result<Stages> stages = expandStages(variant, sources);
  if (!stages) {
    status_ = failure(stages.error());
    return;
  }
  sourceHash_ = stages->hash();
  glFlush();  // So that the GPU draws what it has been given while the driver compiles.
  stages_.emplace_back(compile(GL_FRAGMENT_SHADER, variant, stages->fragment.text),
                       std::move(stages->fragment.files));
  stages_.emplace_back(compile(GL_VERTEX_SHADER, variant, stages->vertex.text),
                       std::move(stages->vertex.files));
  for (const Stage& stage : stages_) glAttachShader(handle_.name(), stage.shader.name());
  glLinkProgram(handle_.name());
}

bool Program::isLinking() const {
  if (stages_.empty()) return false;
  GLint complete = GL_TRUE;
  glGetProgramiv(handle_.name(), kCompletionStatus, &complete);
  return complete == GL_FALSE;
}

Result<> Program::finish() {
  if (stages_.empty()) return status_;
  GLint linked = GL_FALSE;
  glGetProgramiv(handle_.name(), GL_LINK_STATUS, &linked);
  linked_ = linked == GL_TRUE;
  if (linked_) {
    findInputs();
  } else {
    status_ = failure(linkErrors());
  }
  stages_.clear();
  return status_;
}

// Each question waits for the driver, so the stages are asked only after a failure.
std::string Program::linkErrors() const {
  for (const Stage& stage : stages_) {
    std::string errors = compileErrors(stage.shader.name(), stage.files);
    if (!errors.empty()) return errors;
  }
  LogText log{};
  glGetProgramInfoLog(handle_.name(), static_cast<GLsizei>(log.size()), nullptr, log.data());
  return stages_.front().files.front() + ":1: does not link: " + log.data();
}

bool Program::isCurrent(const Variant& variant, const ShaderSources& sources) const {
  const Result<Stages> stages = expandStages(variant, sources);
  return stages && stages->hash() == sourceHash_;
}

void Program::findInputs() {
  const GLuint program = handle_.name();
  glUseProgram(program);
  GLuint binding = 0;
  for (const char* block : {"FrameBlock", "LightBlock", "ProbeBlock"}) {
    const GLuint index = glGetUniformBlockIndex(program, block);
    if (index != GL_INVALID_INDEX) glUniformBlockBinding(program, index, binding);
    ++binding;
  }

  GLint count = 0;
  glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
  GLuint nextUnit = 0;
  for (GLint i = 0; i < count; ++i) {
    std::array<char, 128> text{};
    GLint length = 0;
    GLenum type = 0;
    glGetActiveUniform(program, i, static_cast<GLsizei>(text.size()), nullptr, &length, &type,
                       text.data());
    const GLint location = glGetUniformLocation(program, text.data());
    if (location < 0) continue;  // It lies in a block.
    const std::string_view name = text.data();
    uniforms_.push_back({std::string(name.substr(0, name.find('['))), location, nextUnit});
    if (isSampler(type)) glUniform1i(location, static_cast<GLint>(nextUnit++));
  }
}

void Program::use(TextureUnits& bound, std::vector<UniformRecord>* record) {
  bound_ = &bound;
  record_ = record;
  if (linked_) glUseProgram(handle_.name());
}

const Program::Uniform* Program::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(uniforms_, [&](const Uniform& uniform) { return uniform.name == name; });
  return found == uniforms_.end() ? nullptr : &*found;
}

const Program::Uniform* Program::note(std::string_view name, const float* numbers,
                                      std::size_t count) {
  const Uniform* uniform = find(name);
  if (uniform != nullptr && record_ != nullptr) {
    std::string value;
    for (std::size_t i = 0; i < std::min<std::size_t>(count, 16); ++i) {
      value += (i > 0 ? ", " : "") + numberText(std::round(numbers[i] * 1e4) / 1e4 + 0.0);
    }
    std::erase_if(*record_, [&](const UniformRecord& old) { return old.name == name; });
    record_->push_back({uniform->name, value});
  }
  return uniform;
}

Program& Program::set(std::string_view name, int value) {
  const auto number = static_cast<float>(value);
  if (const Uniform* uniform = note(name, &number, 1)) glUniform1i(uniform->location, value);
  return *this;
}

Program& Program::set(std::string_view name, float value) {
  if (const Uniform* uniform = note(name, &value, 1)) glUniform1f(uniform->location, value);
  return *this;
}

Program& Program::set(std::string_view name, vec2 value) {
  if (const Uniform* uniform = note(name, &value.x, 2))
    glUniform2fv(uniform->location, 1, &value.x);
  return *this;
}

Program& Program::set(std::string_view name, vec3 value) {
  if (const Uniform* uniform = note(name, &value.x, 3))
    glUniform3fv(uniform->location, 1, &value.x);
  return *this;
}

Program& Program::set(std::string_view name, std::span<const vec4> values) {
  if (values.empty()) return *this;
  if (const Uniform* uniform = note(name, &values[0].x, 4 * values.size())) {
    glUniform4fv(uniform->location, static_cast<GLsizei>(values.size()), &values[0].x);
  }
  return *this;
}

Program& Program::set(std::string_view name, const mat3& value) {
  if (const Uniform* uniform = note(name, &value[0].x, 9)) {
    glUniformMatrix3fv(uniform->location, 1, GL_FALSE, &value[0].x);
  }
  return *this;
}

Program& Program::set(std::string_view name, const mat4& value) {
  if (const Uniform* uniform = note(name, &value[0].x, 16)) {
    glUniformMatrix4fv(uniform->location, 1, GL_FALSE, &value[0].x);
  }
  return *this;
}

Program& Program::set(std::string_view name, const Texture& texture) {
  const Uniform* uniform = note(name, nullptr, 0);
  if (uniform == nullptr || !texture) return *this;
  if (std::exchange((*bound_)[uniform->unit], texture.name()) != texture.name()) {
    glActiveTexture(GL_TEXTURE0 + uniform->unit);
    texture.bind();
  }
  if (record_ != nullptr) {
    record_->back().value = std::to_string(texture.size().x) + "×" +
                            std::to_string(texture.size().y) + " " + texture.spec().format.name +
                            (texture.isCube() ? " cube" : "");
  }
  return *this;
}

void Program::setSampler(std::string_view name, GLuint sampler) const {
  if (const Uniform* uniform = find(name)) glBindSampler(uniform->unit, sampler);
}

}  // namespace mirrorball::gl
