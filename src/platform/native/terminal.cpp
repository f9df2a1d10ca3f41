#include "platform/native/terminal.hpp"

#include <atomic>
#include <chrono>
#include <cstdio>
#include <string>
#include <string_view>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mirrorball {
namespace {

bool isTerminal() {
#ifdef _WIN32
  return _isatty(2) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

std::atomic<std::size_t>& progressWidth() {
  static std::atomic<std::size_t> width = 0;
  return width;
}

std::string printable(std::string_view text) {
  std::string line(text);
  for (char& letter : line) {
    if ((static_cast<unsigned char>(letter) < ' ' && letter != '\n') || letter == 127) letter = '?';
  }
  return line;
}

void put(const std::string& text) { (void)std::fputs(text.c_str(), stderr); }

}  // namespace

void clearProgress() {
  if (const std::size_t width = progressWidth().exchange(0)) {
    put("\r" + std::string(width, ' ') + "\r");
  }
}

void printMessage(std::string_view message) {
  clearProgress();
  put("mirrorball: " + printable(message) + "\n");
}

bool TerminalProgress::operator()(std::string_view name, float share) {
  if (Time::now() < next_) return true;
  next_ = Time::now() + std::chrono::milliseconds(isTerminal() ? 100 : 2000);
  const std::string line =
      printable(name) + " " + std::to_string(static_cast<int>(100 * share)) + "%";
  clearProgress();
  if (isTerminal()) progressWidth() = line.size();
  put(isTerminal() ? line : line + "\n");
  return true;
}

}  // namespace mirrorball
