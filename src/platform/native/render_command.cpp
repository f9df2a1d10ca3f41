#include "platform/native/render_command.hpp"

#include <algorithm>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "io/files/disk.hpp"
#include "platform/native/headless_app.hpp"
#include "platform/native/terminal.hpp"
#include "ui/slides.hpp"

namespace mirrorball {
namespace {

/// "shot.png" gives shot_0000.png, shot_0001.png and so on.
std::vector<std::string> outputPaths(const RenderOptions& options) {
  if (options.frames == 0) return {options.output};
  const std::size_t digits = std::max<std::size_t>(4, std::to_string(options.frames - 1).size());
  std::vector<std::string> paths(options.frames, options.output);
  for (std::size_t frame = 0; frame < paths.size(); ++frame) {
    const std::string number = std::to_string(frame);
    paths[frame].insert(options.output.rfind('.'),
                        "_" + std::string(digits - number.size(), '0') + number);
  }
  return paths;
}

Result<std::string> renderFile(Renderer& renderer, const FrameRequest& request,
                               ImageFileType type) {
  if (type == ImageFileType::Png) {
    const Result<Image> image = renderer.renderImage(request);
    if (!image) return failure(image.error());
    return encodePng(*image);
  }
  const Result<FloatImage> image = renderer.renderLinear(request);
  if (!image) return failure(image.error());
  return encodeImage(*image, type);
}

}  // namespace

Result<> runRender(const Startup& startup, const RenderOptions& options) {
  HeadlessApp headless;
  if (Result<> opened = headless.open(startup, options.size); !opened) return opened;
  const std::vector<std::string> paths = outputPaths(options);
  for (const std::string& path : paths) {
    if (Result<> free = checkOutput(path, headless.inputs()); !free) return free;
  }

  Renderer& renderer = headless.app().display.renderer();
  ui::Slides slides(headless.app());
  TerminalProgress progress;
  for (std::size_t frame = 0; frame < paths.size(); ++frame) {
    const auto report = [&](float share) {
      progress(paths[frame],
               (static_cast<float>(frame) + share) / static_cast<float>(paths.size()));
    };
    report(0);
    FrameRequest request = headless.request();
    request.progress = report;
    request.time += static_cast<double>(frame) / options.framesPerSecond;
    request.settle = true;
    const Result<std::string> bytes =
        options.withDiagram
            ? slides.draw({options.size, request.time, request.camera}).transform(encodePng)
            : renderFile(renderer, request, options.type);
    if (!bytes) return failure(paths[frame] + ": " + bytes.error().message);
    // A picture from other shaders than the homework's would mislead whoever marks it.
    headless.app().display.compileShaders();
    if (!headless.app().display.shaderError().empty())
      return failure(headless.app().display.shaderError());
    if (Result<> written = writeFile(paths[frame], *bytes, headless.inputs()); !written) {
      return written;
    }
    if (const std::optional<float> share = renderer.wrongShare()) {
      clearProgress();
      std::printf("%s: %.2f%% of %s pixels are wrong\n", paths[frame].c_str(), 100.0 * *share,
                  tracesPaths(request.settings) ? "all" : "reflector");
    }
  }
  return {};
}

}  // namespace mirrorball
