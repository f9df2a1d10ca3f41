#include "app/keeping/storage.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <string_view>

namespace mirrorball {

std::string_view Storage::text(std::string_view key) const {
  const auto found = entries_.find(key);
  return found != entries_.end() ? std::string_view(found->second) : std::string_view();
}

void Storage::put(const std::string& key, const std::string& text) {
  if (text == this->text(key)) return;
  note(key, text);
  host_.store(key, text);
}

void Storage::note(const std::string& key, const std::string& text) {
  if (text.empty()) {
    entries_.erase(key);
  } else {
    entries_[key] = text;
  }
}

std::string Storage::newKey(std::string_view prefix) {
  const auto sinceEpoch = std::chrono::system_clock::now().time_since_epoch();
  const long long now = std::chrono::duration_cast<std::chrono::microseconds>(sinceEpoch).count();
  std::string key;
  do {
    lastNumber_ = std::max(lastNumber_ + 1, now);
    key = std::string(prefix) + std::to_string(lastNumber_);
  } while (entries_.contains(key));
  return key;
}

}  // namespace mirrorball
