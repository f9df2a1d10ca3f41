#include "platform/native/disk_host.hpp"

#include <algorithm>
#include <chrono>
#include <new>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/files/disk.hpp"
#include "io/files/paths.hpp"
#include "io/gltf/draco.hpp"
#include "io/gltf/meshopt.hpp"
#include "io/image/exr.hpp"
#include "io/image/webp.hpp"
#include "platform/native/terminal.hpp"

namespace mirrorball {
namespace {

bool isMarkdown(const std::string& path) { return extension(path) == ".md"; }

}  // namespace

LoadOptions loadOptions(const Settings& settings, Progress progress) {
  return {.skyLayout = settings.skyLayout,
          .decodeExr = decodeExr,
          .decodeWebp = decodeWebp,
          .decodeDraco = decodeDraco,
          .decodeMeshopt = decodeMeshopt,
          .progress = std::move(progress)};
}

void DiskHost::open(Startup startup) {
  if (!startup.course.empty()) {
    const Result<Bytes> text = DiskFiles().read(startup.course);
    Result<Course> course =
        text ? parseCourse(**text, startup.course, &builtInCourse()) : failure(text.error());
    if (!course) return app_.messages.fail(course.error());
    app_.course = std::move(*course);
    if (startup.link.lesson.empty() && startup.files.empty())
      startup.link.lesson = app_.course.lessons.front().name;
  }
  for (const std::string& path : startup.files) {
    if (isMarkdown(path)) startup.link.lesson = path;
  }
  std::erase_if(startup.files, isMarkdown);
  app_.loader.open(startup.link, {.files = std::move(startup.files)});
}

void DiskHost::openFiles(std::vector<std::string> paths) {
  if (paths.size() == 1 && isMarkdown(paths[0])) return open({std::move(paths)});
  app_.loader.openFiles(std::move(paths));
}

void DiskHost::readLesson(int ticket, const std::string& path) {
  inputs_.push_back(path);
  app_.loader.finishReading(
      ticket, DiskFiles().read(path).transform([](const Bytes& text) { return *text; }), true);
}

void DiskHost::load(int ticket, const LoadRequest& request) {
  auto work = [this, ticket, request](const Progress& progress) -> BackgroundJob::Finish {
    DiskFiles disk;
    Result<LoadAnswer> answer = loadRequested(disk, request, loadOptions({}, progress));
    return [this, ticket, answer = std::move(answer), read = disk.inputs()] {
      inputs_.append_range(read);
      filesGaveSky_ = answer && (answer->given.sky || answer->given.scene);
      app_.loader.finish(ticket, answer);
    };
  };
  start(ticket, app_.loader.loading().value_or(Loading{}).name, std::move(work));
}

void DiskHost::start(int ticket, std::string name, BackgroundJob::Work work) {
  jobs_.emplace_back(ticket, std::move(name), std::move(work));
}

void DiskHost::cancelLoad(int ticket) {
  for (Job& job : jobs_) {
    if (job.ticket == ticket) job.thread.cancel();
  }
}

void DiskHost::poll(std::chrono::milliseconds patience) {
  for (auto job = jobs_.begin(); job != jobs_.end();) {
    if (!job->thread.waitFor(patience)) {
      app_.loader.setProgress(job->ticket, job->thread.share());
      ++job;
      continue;
    }
    try {
      job->thread.finish();
    } catch (const std::bad_alloc&) {
      const Error error{job->name + ": not enough memory"};
      job->ticket != 0 ? app_.loader.finish(job->ticket, failure(error))
                       : app_.messages.fail(error);
    }
    job = jobs_.erase(job);
  }
}

Result<> DiskHost::wait() {
  TerminalProgress progress;
  while (busy()) {
    progress(jobs_.front().name, std::max(jobs_.front().thread.share(), 0.F));
    poll(std::chrono::milliseconds(100));
  }
  if (error_) return failure(*error_);
  return {};
}

void DiskHost::notify(AppEvent event, std::string_view detail) {
  if (event == AppEvent::Failed) error_ = Error{std::string(detail)};
  if (event == AppEvent::Warned) printMessage(detail);
  if (event != AppEvent::Loaded) return;
  for (const auto line : std::views::split(detail, '\n')) {
    if (!line.empty()) printMessage(std::string_view(line));
  }
}

}  // namespace mirrorball
