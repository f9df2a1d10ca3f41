// The application with a host that loads from the disk, on another thread. The window adds to it.
#pragma once

#include <chrono>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "io/loading/load.hpp"
#include "platform/native/background_job.hpp"

namespace mirrorball {

/// What the command line asks for. The files go on top of what the link opens.
struct Startup {
  std::vector<std::string> files;
  Link link;
  std::string course;  ///< The file of an instructor's own.
};

LoadOptions loadOptions(const Settings& settings, Progress progress);

class DiskHost : public Host {
 public:
  App& app() { return app_; }

  /// Each begins a load, which `poll` ends.
  void open(Startup startup);
  void openFiles(std::vector<std::string> paths);

  /// Passes on progress, and finishes the jobs that are done. Waits that long for each.
  void poll(std::chrono::milliseconds patience = {});
  bool busy() const { return !jobs_.empty(); }
  /// Waits, with progress on the terminal. The error is the last one raised.
  Result<> wait();

  /// Every file read, so that no output replaces one.
  const std::vector<std::string>& inputs() const { return inputs_; }
  /// Whether the files of the last load held a sky or a scene.
  bool filesGaveSky() const { return filesGaveSky_; }

  void load(int ticket, const LoadRequest& request) override;
  void readLesson(int ticket, const std::string& path) override;
  void cancelLoad(int ticket) override;
  void notify(AppEvent event, std::string_view detail) override;

 protected:
  /// `ticket` is 0 for work that is no load.
  void start(int ticket, std::string name, BackgroundJob::Work work);

 private:
  struct Job {
    Job(int loadTicket, std::string jobName, BackgroundJob::Work work)
        : ticket(loadTicket), name(std::move(jobName)), thread(std::move(work)) {}

    int ticket;
    std::string name;
    BackgroundJob thread;
  };

  App app_{*this};
  std::vector<std::string> inputs_;
  bool filesGaveSky_ = false;
  std::optional<Error> error_;
  std::list<Job> jobs_;
};

}  // namespace mirrorball
