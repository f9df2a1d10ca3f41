// Long work on a thread of its own, with progress and cancelling.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <string_view>
#include <utility>

#include "io/files/progress.hpp"

namespace mirrorball {

class BackgroundJob {
 public:
  /// What the work leaves to be done on the main thread.
  using Finish = std::function<void()>;
  using Work = std::function<Finish(const Progress&)>;

  explicit BackgroundJob(Work work)
      : finish_(std::async(std::launch::async, [this, work = std::move(work)] {
          return work([this](std::string_view /*file*/, float share) {
            share_ = share;
            return !cancelled_;
          });
        })) {}
  BackgroundJob(const BackgroundJob&) = delete;
  BackgroundJob& operator=(const BackgroundJob&) = delete;
  /// Waits for the work to notice.
  ~BackgroundJob() { cancel(); }

  void cancel() { cancelled_ = true; }
  /// Negative until the work first reports.
  float share() const { return share_; }
  bool waitFor(std::chrono::milliseconds patience) const {
    return finish_.wait_for(patience) == std::future_status::ready;
  }
  /// Call once. It throws what the work threw.
  void finish() { finish_.get()(); }

 private:
  std::atomic<bool> cancelled_ = false;
  std::atomic<float> share_ = -1;
  // Last, so that the thread starts after the rest and ends before it.
  std::future<Finish> finish_;
};

}  // namespace mirrorball
