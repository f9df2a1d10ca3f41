// Runs jobs in a child process, so that one which hangs or crashes the GL driver fails alone.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>

namespace mirrorball {

/// A job may report several times, and each report replaces the one before.
using Report = std::function<void(const std::string&)>;

struct IsolatedJobs {
  std::size_t count = 0;
  std::chrono::seconds patience{0};  ///< Between one report and the next.
  /// Runs in the child, which does job after job until one of them ends it.
  std::function<void(std::size_t job, const Report& report)> work;
  /// Runs in this process, in order. `wasCutOff` if the job hung or crashed.
  std::function<void(std::size_t job, const std::string& lastReport, bool wasCutOff)> done;
};

/// This process must have made no thread and no GL context. Windows runs the jobs in this one.
void runIsolated(const IsolatedJobs& jobs);

}  // namespace mirrorball
