#include "platform/native/isolation.hpp"

#include <array>
#include <chrono>
#include <csignal>  // IWYU pragma: keep, for kill() and SIGKILL
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>

#ifndef _WIN32
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace mirrorball {
namespace {

void runHere(const IsolatedJobs& jobs, std::size_t first) {
  for (std::size_t job = first; job < jobs.count; ++job) {
    std::string last;
    jobs.work(job, [&](const std::string& report) { last = report; });
    jobs.done(job, last, false);
  }
}

#ifndef _WIN32

/// Each report ends in a zero byte, and an empty one ends the job.
[[noreturn]] void runAsChild(const IsolatedJobs& jobs, std::size_t first, int pipe) {
  std::FILE* stream = fdopen(pipe, "w");
  const Report report = [&](const std::string& text) {
    std::fwrite(text.c_str(), 1, text.size() + 1, stream);
    std::fflush(stream);
  };
  for (std::size_t job = first; job < jobs.count; ++job) {
    jobs.work(job, report);
    report("");
  }
  std::_Exit(0);
}

/// Nothing if the child has died or taken too long.
std::optional<std::string> nextReport(int pipe, std::string& unread,
                                      std::chrono::milliseconds patience) {
  while (!unread.contains('\0')) {
    pollfd wanted{pipe, POLLIN, 0};
    std::array<char, 4096> bytes{};
    if (poll(&wanted, 1, static_cast<int>(patience.count())) <= 0) return std::nullopt;
    const auto count = read(pipe, bytes.data(), bytes.size());
    if (count <= 0) return std::nullopt;
    unread.append(bytes.data(), static_cast<std::size_t>(count));
  }
  std::string report = unread.substr(0, unread.find('\0'));
  unread.erase(0, report.size() + 1);
  return report;
}

/// Returns the first job that is still to be done.
std::size_t followChild(const IsolatedJobs& jobs, std::size_t job, int pipe) {
  std::string unread;
  for (bool isAlive = true; isAlive && job < jobs.count; ++job) {
    std::string last;
    std::optional<std::string> report;
    while ((report = nextReport(pipe, unread, jobs.patience)) && !report->empty()) last = *report;
    isAlive = report.has_value();
    jobs.done(job, last, !isAlive);
  }
  return job;
}

#endif

}  // namespace

void runIsolated(const IsolatedJobs& jobs) {
  std::size_t next = 0;
#ifndef _WIN32
  for (std::array<int, 2> ends{}; next < jobs.count && pipe(ends.data()) == 0;) {
    const pid_t child = fork();
    close(ends[child == 0 ? 0 : 1]);
    if (child == 0) runAsChild(jobs, next, ends[1]);
    if (child > 0) next = followChild(jobs, next, ends[0]);
    close(ends[0]);
    if (child < 0) break;
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
#endif
  runHere(jobs, next);
}

}  // namespace mirrorball
