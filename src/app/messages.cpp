#include "app/messages.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace mirrorball {
namespace {

constexpr std::size_t kMostMessages = 4;

}  // namespace

void Messages::add(Message message) {
  std::erase_if(messages_, [&](const Message& other) { return other.text == message.text; });
  if (messages_.size() == kMostMessages) dismiss(0);
  messages_.push_back(std::move(message));
  ++version_;
}

void Messages::warn(const std::string& text, std::optional<Export> offer) {
  add({text, Message::Kind::Warning, offer});
  host_.notify(AppEvent::Warned, text);
}

void Messages::fail(const Error& error) {
  add({error.message, Message::Kind::Error});
  host_.notify(AppEvent::Failed, error.message);
}

void Messages::dismiss(std::size_t index) {
  messages_.erase(messages_.begin() + static_cast<std::ptrdiff_t>(index));
  ++version_;
}

void Messages::clear() {
  if (!messages_.empty()) ++version_;
  messages_.clear();
}

}  // namespace mirrorball
