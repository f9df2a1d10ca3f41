// Small texts by key, which outlast the program. This is a copy of what the platform keeps, in the
// browser's storage or in a folder; the platform says when another window has changed one.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "app/host.hpp"

namespace mirrorball {

class Storage {
 public:
  explicit Storage(Host& host) : host_(host) {}

  /// Empty if there is none.
  std::string_view text(std::string_view key) const;
  /// An empty text removes the entry.
  void put(const std::string& key, const std::string& text);
  /// The same, for what the platform already has.
  void note(const std::string& key, const std::string& text);
  /// `prefix` and a number that grows with the time, so that such keys sort by age.
  std::string newKey(std::string_view prefix);

 private:
  Host& host_;
  std::map<std::string, std::string, std::less<>> entries_;
  long long lastNumber_ = 0;
};

}  // namespace mirrorball
