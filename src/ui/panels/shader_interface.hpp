// What a program's two shaders take in and hand on. GLES can list only a vertex shader's inputs, so
// these are read from the source.
#pragma once

#include <string>

#include "gl/shader_sources.hpp"
#include "gl/variant.hpp"

namespace mirrorball::ui {

/// Each has a line for each variable: "vec3 aPosition".
struct ShaderInterface {
  std::string vertexInputs;
  std::string vertexOutputs;
  std::string fragmentInputs;
  std::string fragmentOutputs;
};

ShaderInterface interfaceOf(const gl::Variant& variant, const gl::ShaderSources& sources);

}  // namespace mirrorball::ui
