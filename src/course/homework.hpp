// What a homework file holds beside its scene: `homework.txt`, a link with the lesson, time and
// explained pixel, `student.txt` with a name, and each edited shader under `shaders/`, where an
// instructor can also read it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "course/link.hpp"
#include "gl/shader_sources.hpp"
#include "io/files/files.hpp"

namespace mirrorball {

struct Homework {
  Link link;
  gl::ShaderSources::Edits edits;
  /// The first release asked for none.
  std::optional<std::string> student;
};

std::vector<NamedFile> writeHomework(const Homework& homework);

/// Nothing if these are not a homework file's extras.
Result<std::optional<Homework>> readHomework(std::span<const NamedFile> extras);

}  // namespace mirrorball
