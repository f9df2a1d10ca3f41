// The pictures in a lesson's text, as textures. The window reads only files: it makes no request.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "gl/texture.hpp"

namespace mirrorball::ui {

class LessonPictures {
 public:
  /// It is read when it is first asked for, and is empty if that fails.
  const gl::Texture& at(const std::string& path);

 private:
  std::map<std::string, gl::Texture, std::less<>> textures_;
};

}  // namespace mirrorball::ui
