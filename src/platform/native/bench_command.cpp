#include "platform/native/bench_command.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <ratio>
#include <string>
#include <string_view>
#include <vector>

#include "gl/api.hpp"
#include "platform/native/headless_app.hpp"
#include "scene/file/json.hpp"
#include "scene/graph/camera_motion.hpp"

namespace mirrorball {
namespace {

constexpr int kWarmUpFrames = 5;
constexpr float kOrbitPerFrame = 0.01F;

struct PassTimes {
  gl::PassRecord record;
  std::vector<double> milliseconds;
};

struct Timings {
  double firstFrame = 0;
  std::vector<double> frames;
  std::vector<PassTimes> passes;
};

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Stands in for a window. It goes when the context does.
Destination offscreenDestination(ivec2 size) {
  GLuint color = 0;
  glGenRenderbuffers(1, &color);
  glBindRenderbuffer(GL_RENDERBUFFER, color);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
  Destination destination{0, {0, 0, size}};
  glGenFramebuffers(1, &destination.framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, destination.framebuffer);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
  return destination;
}

/// Reading a pixel waits for the GPU.
Result<double> timeFrame(Renderer& renderer, const FrameRequest& request, const Destination& to) {
  const auto start = std::chrono::steady_clock::now();
  if (const Result<> drawn = renderer.render(request, to); !drawn) return failure(drawn.error());
  std::uint32_t pixel = 0;
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// A label may come more than once in a frame.
void addPasses(std::vector<PassTimes>& passes, const gl::FrameLog& log, std::size_t frame) {
  for (const gl::PassRecord& record : log.passes) {
    auto pass = std::ranges::find_if(passes, [&](const PassTimes& known) {
      return std::string_view(known.record.label) == record.label;
    });
    if (pass == passes.end()) pass = passes.emplace(passes.end());
    if (pass->milliseconds.size() <= frame) {
      pass->record = record;
      pass->milliseconds.resize(frame + 1);
    } else {
      pass->record.draws += record.draws;
      pass->record.triangles += record.triangles;
    }
    pass->milliseconds[frame] += record.milliseconds;
  }
}

/// Passes are timed in frames of their own, since waiting after each slows the whole.
Result<Timings> measure(HeadlessApp& headless, const BenchOptions& options) {
  Renderer& renderer = headless.app().display.renderer();
  const Destination destination = offscreenDestination(options.size);
  FrameRequest request = headless.request();
  const int inspected = std::min(options.frames, 15);
  Timings timings;
  for (int frame = -kWarmUpFrames; frame < options.frames + inspected; ++frame) {
    request.inspect = frame >= options.frames;
    request.settle = frame == -kWarmUpFrames + 1;  // Leaves no sky to sharpen.
    const Result<double> took = timeFrame(renderer, request, destination);
    if (!took) return failure(took.error());
    if (frame == -kWarmUpFrames) timings.firstFrame = *took;
    if (request.inspect) {
      addPasses(timings.passes, renderer.log(), static_cast<std::size_t>(frame - options.frames));
    } else if (frame >= 0) {
      timings.frames.push_back(*took);
    }
    request.time += Clock::kStep;
    if (options.orbit) request.camera = orbited(request.camera, {kOrbitPerFrame, 0});
  }
  for (PassTimes& pass : timings.passes) pass.milliseconds.resize(inspected);
  return timings;
}

std::string gpuName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

std::string asJson(const Timings& timings) {
  const auto number = [](double value) { return jsonNumber(static_cast<float>(value)); };
  std::vector<std::string> passes;
  passes.reserve(timings.passes.size());
  for (const PassTimes& pass : timings.passes) {
    passes.push_back(jsonObject({{"label", jsonText(pass.record.label)},
                                 {"milliseconds", number(median(pass.milliseconds))},
                                 {"draws", std::to_string(pass.record.draws)},
                                 {"triangles", std::to_string(pass.record.triangles)}}));
  }
  return jsonObject({{"gpu", jsonText(gpuName())},
                     {"firstFrameMilliseconds", number(timings.firstFrame)},
                     {"frameMilliseconds", number(median(timings.frames))},
                     {"passes", jsonArray(passes)}}) +
         "\n";
}

std::string asTable(const Timings& timings) {
  std::string text = gpuName() + "\n\n";
  const auto addLine = [&](const char* format, auto... values) {
    std::array<char, 160> line{};
    (void)std::snprintf(line.data(), line.size(), format, values...);
    text += line.data();
  };
  addLine("%-24s %9s %7s %11s  %s\n", "pass", "ms", "draws", "triangles", "size");
  for (const auto& [record, milliseconds] : timings.passes) {
    addLine("%-24s %9.2f %7d %11lld  %dx%d\n", record.label, median(milliseconds), record.draws,
            static_cast<long long>(record.triangles), record.size.x, record.size.y);
  }
  addLine("\n%-24s %9.2f\n", "frame", median(timings.frames));
  addLine("%-24s %9.2f\n", "first frame", timings.firstFrame);
  return text;
}

}  // namespace

Result<std::string> runBench(const Startup& startup, const BenchOptions& options) {
  HeadlessApp headless;
  if (const Result<> opened = headless.open(startup, options.size); !opened)
    return failure(opened.error());
  const Result<Timings> timings = measure(headless, options);
  if (!timings) return failure(timings.error());
  return options.json ? asJson(*timings) : asTable(*timings);
}

}  // namespace mirrorball
