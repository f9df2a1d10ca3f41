#include "platform/native/headless_app.hpp"

#include <memory>
#include <string>
#include <utility>

#include "gl/api.hpp"

namespace mirrorball {

Result<> HeadlessApp::open(const Startup& startup, ivec2 size) {
  host_.open(startup);
  // The driver starts while the files load.
  Result<std::unique_ptr<HeadlessContext>> context = HeadlessContext::create();
  if (Result<> loaded = host_.wait(); !loaded) return loaded;
  if (!context) return failure(context.error());
  context_ = std::move(*context);

  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  if (size.x > largest || size.y > largest) {
    return failure("this GPU draws at most " + std::to_string(largest) + " pixels along a side");
  }
  app().display.resize({vec2(size), size});
  app().display.compileShaders();
  return {};
}

FrameRequest HeadlessApp::request() {
  FrameRequest request = app().display.request();
  request.camera = app().camera();
  return request;
}

}  // namespace mirrorball
