#include "gl/program.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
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
    "precision highp samplerCubeShadow; precision highp sampler2DArrayShadow;\n"
    "precision highp usampler2D;\n";

constexpr GLenum kCompletionStatus = 0x91B1;

struct Stages {
  ExpandedShader vertex;
  ExpandedShader fragment;

  std::size_t hash() const { return std::hash<std::string>()(vertex.text + fragment.text); }
};

Result<Stages> expandStages(const Variant& variant, const ShaderSources& sources) {
  Result<ExpandedShader> vertex = sources.expand(std::string(variant.vertex));
  if (!vertex) return failure(vertex.error());
  Result<ExpandedShader> fragment =
      sources.expand(std::string(variant.fragment), std::string(variant.library));
  if (!fragment) return failure(fragment.error());
  return Stages{std::move(*vertex), std::move(*fragment)};
}

ShaderHandle compile(GLenum stage, const Variant& variant, std::string_view constants,
                     const std::string& body) {
  std::string text = std::string(kGlslVersion) + '\n';
  if (!kDesktopGl) text += kPrecisions;
  if (stage == GL_VERTEX_SHADER) text += "#define VERTEX\n";
  for (std::size_t i = 0; i < kSwitchNames.size(); ++i) {
    if (i >= kNumberedSwitches && variant.switches[i] == 0) continue;
    text.append("#define ").append(kSwitchNames[i]) +=
        ' ' + std::to_string(variant.switches[i]) + '\n';
  }
  text.append(constants).append(body);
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

/// The kind of texture that a uniform of this type reads, or 0 if it is no sampler.
GLenum targetOf(GLenum type) {
  if (type == GL_SAMPLER_2D || type == GL_UNSIGNED_INT_SAMPLER_2D) return GL_TEXTURE_2D;
  if (type == GL_SAMPLER_2D_ARRAY || type == GL_SAMPLER_2D_ARRAY_SHADOW) return GL_TEXTURE_2D_ARRAY;
  return type == GL_SAMPLER_CUBE || type == GL_SAMPLER_CUBE_SHADOW ? GL_TEXTURE_CUBE_MAP : 0;
}

/// The samplers that most programs have keep a unit of their own, so their textures are bound once
/// a frame. All others count up from 0.
GLuint unitFor(std::string_view sampler, GLuint& nextUnit) {
  constexpr GLuint kFirstReserved = 24;
  constexpr std::array<std::string_view, 7> kCommon{
      "uSky", "uIrradiance", "uPrefiltered", "uBrdfTable", "uShadow0", "uProbeGrid", "uInstances"};
  const auto index = std::ranges::find(kCommon, sampler) - kCommon.begin();
  return index < std::ssize(kCommon) ? kFirstReserved + static_cast<GLuint>(index) : nextUnit++;
}

}  // namespace

Program::Program(const Variant& variant, const ShaderSources& sources, std::string_view constants) {
  Result<Stages> stages = expandStages(variant, sources);
  if (!stages) {
    status_ = failure(stages.error());
    return;
  }
  sourceHash_ = stages->hash();
  glFlush();  // So that the GPU draws what it has been given while the driver compiles.
  stages_.emplace_back(compile(GL_FRAGMENT_SHADER, variant, constants, stages->fragment.text),
                       std::move(stages->fragment.files));
  stages_.emplace_back(compile(GL_VERTEX_SHADER, variant, constants, stages->vertex.text),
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
  state::useProgram(program);
  GLuint binding = 0;
  for (const char* block : {"LightBlock", "ProbeBlock"}) {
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
    const GLuint unit = targetOf(type) != 0 ? unitFor(name, nextUnit) : 0;
    uniforms_.push_back(
        {std::string(name.substr(0, name.find('['))), location, unit, targetOf(type)});
    if (targetOf(type) != 0) glUniform1i(location, static_cast<GLint>(unit));
  }
}

void Program::use(std::vector<UniformRecord>* record) {
  record_ = record;
  if (linked_) state::useProgram(handle_.name());
}

Program::Uniform* Program::find(std::string_view name) {
  const auto found = std::ranges::find(uniforms_, name, &Uniform::name);
  return found == uniforms_.end() ? nullptr : &*found;
}

void Program::describe(const Uniform& uniform, std::string value) {
  std::erase_if(*record_, [&](const UniformRecord& old) { return old.name == uniform.name; });
  record_->push_back({uniform.name, std::move(value)});
}

const Program::Uniform* Program::change(std::string_view name, std::span<const float> numbers) {
  Uniform* uniform = find(name);
  if (uniform == nullptr) return nullptr;
  const auto first = numbers.first(std::min(numbers.size(), uniform->value.size()));
  if (record_ != nullptr) {
    std::string text;
    for (const float number : first) {
      text += (text.empty() ? "" : ", ") + numberText(std::round(number * 1e4) / 1e4 + 0.0);
    }
    describe(*uniform, text);
  }
  const bool isSame = std::ranges::equal(numbers, std::span(uniform->value).first(first.size()));
  std::ranges::copy(first, uniform->value.begin());
  return isSame ? nullptr : uniform;
}

Program& Program::set(std::string_view name, int value) {
  const auto number = static_cast<float>(value);
  if (const Uniform* it = change(name, {&number, 1})) glUniform1i(it->location, value);
  return *this;
}

Program& Program::set(std::string_view name, float value) {
  if (const Uniform* it = change(name, {&value, 1})) glUniform1f(it->location, value);
  return *this;
}

Program& Program::set(std::string_view name, vec2 value) {
  if (const Uniform* it = change(name, {&value.x, 2})) glUniform2fv(it->location, 1, &value.x);
  return *this;
}

Program& Program::set(std::string_view name, vec3 value) {
  if (const Uniform* it = change(name, {&value.x, 3})) glUniform3fv(it->location, 1, &value.x);
  return *this;
}

Program& Program::set(std::string_view name, std::span<const vec4> values) {
  if (values.empty()) return *this;
  if (const Uniform* it = change(name, {&values[0].x, 4 * values.size()})) {
    glUniform4fv(it->location, static_cast<GLsizei>(values.size()), &values[0].x);
  }
  return *this;
}

Program& Program::set(std::string_view name, const mat3& value) {
  if (const Uniform* it = change(name, {&value[0].x, 9}))
    glUniformMatrix3fv(it->location, 1, GL_FALSE, &value[0].x);
  return *this;
}

Program& Program::set(std::string_view name, const mat4& value) {
  if (const Uniform* it = change(name, {&value[0].x, 16}))
    glUniformMatrix4fv(it->location, 1, GL_FALSE, &value[0].x);
  return *this;
}

Program& Program::set(std::string_view name, const Texture* texture) {
  const Uniform* uniform = find(name);
  if (uniform == nullptr) return *this;
  const bool exists = texture != nullptr && *texture;
  state::bindTexture(uniform->unit, uniform->target, exists ? texture->name() : 0);
  if (exists && record_ != nullptr) {
    describe(*uniform, std::to_string(texture->size().x) + "×" + std::to_string(texture->size().y) +
                           " " + texture->spec().format.name + (texture->isCube() ? " cube" : ""));
  }
  return *this;
}

void Program::setSampler(std::string_view name, GLuint sampler) {
  if (const Uniform* uniform = find(name)) glBindSampler(uniform->unit, sampler);
}

}  // namespace mirrorball::gl
