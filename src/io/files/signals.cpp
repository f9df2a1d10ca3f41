#include "io/files/signals.hpp"

#include <atomic>
#include <csignal>

namespace mirrorball {
namespace {

// A handler can reach nothing but globals.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
std::atomic<int> holders = 0;
std::atomic<int> waitingSignal = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void endBy(int signal) {
  (void)std::signal(signal, SIG_DFL);
  (void)std::raise(signal);
}

extern "C" void onSignal(int signal) {
  // A second Ctrl+C means that the user has run out of patience.
  const bool insists = waitingSignal.exchange(signal) == SIGINT && signal == SIGINT;
  if (holders == 0 || insists) endBy(signal);
}

/// A signal that is being ignored, as under nohup, stays so.
void catchSignal(int signal) {
  if (std::signal(signal, onSignal) == SIG_IGN) (void)std::signal(signal, SIG_IGN);
}

}  // namespace

HeldSignals::HeldSignals() {
  if (holders++ > 0) return;
  catchSignal(SIGINT);
  catchSignal(SIGTERM);
#ifdef SIGHUP
  catchSignal(SIGHUP);
#endif
}

HeldSignals::~HeldSignals() {
  if (--holders == 0 && arrived()) endBy(waitingSignal);
}

bool HeldSignals::arrived() { return waitingSignal != 0; }

}  // namespace mirrorball
