// Messages and progress on standard error.
#pragma once

#include <chrono>
#include <string_view>

namespace mirrorball {

/// "mirrorball: ...". Control characters, as a file's name may hold, are shown as "?".
void printMessage(std::string_view message);

/// A Progress that stays silent for quick work. On a terminal it keeps to one line, which the next
/// message or the program's end clears; in a log it adds a line every two seconds.
class TerminalProgress {
 public:
  bool operator()(std::string_view name, float share);

 private:
  using Time = std::chrono::steady_clock;

  Time::time_point next_ = Time::now() + std::chrono::seconds(1);
};

void clearProgress();

}  // namespace mirrorball
