// What the user is told once: errors, warnings and notices. The window draws them, and a page shows
// them in HTML as the host is told.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/host.hpp"

namespace mirrorball {

struct Message {
  enum class Kind : std::uint8_t { Notice, Warning, Error };

  std::string text;
  Kind kind = Kind::Notice;
  std::optional<Export> offer;  ///< A file that it has a button to save.
};

class Messages {
 public:
  explicit Messages(Host& host) : host_(host) {}

  const std::vector<Message>& all() const { return messages_; }
  /// Grows with every change, so that whoever draws them knows when to.
  int version() const { return version_; }

  /// Unlike `warn` and `fail`, these two do not tell the host.
  void add(Message message);
  void say(std::string text) { add({std::move(text)}); }
  void warn(const std::string& text, std::optional<Export> offer = {});
  void fail(const Error& error);
  void dismiss(std::size_t index);
  void clear();

 private:
  Host& host_;
  std::vector<Message> messages_;
  int version_ = 0;
};

}  // namespace mirrorball
