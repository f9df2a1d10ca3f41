#include "platform/native/disk_host.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/lesson.hpp"
#include "app/load_sources.hpp"
#include "io/disk.hpp"
#include "io/exr.hpp"
#include "platform/native/terminal.hpp"

namespace mirrorball {
namespace {

bool isMarkdown(const std::string& path) { return path.ends_with(".md"); }

}  // namespace

LoadOptions loadOptions(const Settings& settings, Progress progress) {
  return {.squareIsSphereMap = settings.skyLayout == SkyLayoutChoice::Spheremap,
          .decodeExr = decodeExr,
          .progress = std::move(progress)};
}

bool isLessonPath(std::string_view lesson) {
  return lesson.find_first_of("./\\") != std::string_view::npos;
}

void DiskHost::open(Startup startup) {
  for (const std::string& path : startup.files) {
    if (isMarkdown(path)) startup.link.lesson = path;
  }
  std::erase_if(startup.files, isMarkdown);

  std::shared_ptr<const Lesson> lesson;
  if (const std::string& path = startup.link.lesson; isLessonPath(path)) {
    const Result<Bytes> text = DiskFiles().read(path);
    Result<Lesson> parsed = text ? parseLesson(**text, path) : failure(text.error());
    if (!parsed) return app_.fail(parsed.error());
    lesson = std::make_shared<const Lesson>(std::move(*parsed));
    inputs_.push_back(path);
  }
  files_ = std::move(startup.files);
  app_.open(startup.link, std::move(lesson));
  files_.clear();
}

void DiskHost::openFiles(std::vector<std::string> paths) {
  if (paths.empty()) return;
  if (paths.size() == 1 && isMarkdown(paths[0])) return open({std::move(paths)});
  const int ticket = app_.beginLoad(paths[0]);
  files_ = std::move(paths);
  load(ticket, {});
}

void DiskHost::load(int ticket, const Sources& sources) {
  std::string name = files_.empty() ? app_.loading().value_or(Loading{}).name : files_[0];
  auto work = [this, ticket, sources, files = std::exchange(files_, {}),
               settings = app_.settings()](const Progress& progress) -> BackgroundJob::Finish {
    DiskFiles disk;
    const LoadOptions options = loadOptions(settings, progress);
    // The files come first, so that no scene is loaded which they would replace.
    Result<Loaded> loaded = files.empty() ? Loaded{} : mirrorball::load(disk, files, options);
    const bool gaveSky = loaded && (loaded->sky || loaded->scene);
    if (loaded) loaded = loadSources(disk, sources, options, std::move(*loaded));
    return [this, ticket, gaveSky, loaded = std::move(loaded), read = disk.inputs()]() mutable {
      inputs_.insert(inputs_.end(), read.begin(), read.end());
      filesGaveSky_ = gaveSky;
      app_.finishLoad(ticket, std::move(loaded));
    };
  };
  start(ticket, std::move(name), std::move(work));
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
      app_.setProgress(job->ticket, job->thread.share());
      ++job;
      continue;
    }
    try {
      job->thread.finish();
    } catch (const std::bad_alloc&) {
      const Error error{job->name + ": not enough memory"};
      job->ticket != 0 ? app_.finishLoad(job->ticket, failure(error)) : app_.fail(error);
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
  if (event != AppEvent::Loaded) return;
  for (const Message& warning : app_.messages()) printMessage(warning.text);
}

}  // namespace mirrorball
