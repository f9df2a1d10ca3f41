// Which work no saved file holds, so that a page that cannot keep it may ask before it is left.
#pragma once

#include <set>
#include <string>

#include "app/document/document.hpp"

namespace mirrorball {

class UnsavedWork {
 public:
  bool any() const { return !drafts_.empty() || !lessons_.empty(); }

  void follow(const Document& before, const Document& now) {
    if (now.content != before.content || now.homework != before.homework) {
      mark(drafts_, now.content->draft, now.holdsWork());
    }
    if (now.ownEdits != before.ownEdits) {
      mark(lessons_, std::string(now.lessonName()), !now.shaderEdits().empty());
    }
  }

  /// It was deleted, or goes on as another draft.
  void forget(int draft) { drafts_.erase(draft); }

  void saved(const Document& document, bool withShaders) {
    if (withShaders || !document.homework) drafts_.erase(document.content->draft);
    if (withShaders && !document.homework) lessons_.erase(std::string(document.lessonName()));
  }

 private:
  template <typename Item>
  static void mark(std::set<Item>& items, const Item& item, bool unsaved) {
    items.erase(item);
    if (unsaved) items.insert(item);
  }

  std::set<int> drafts_;
  std::set<std::string> lessons_;  ///< Those with shader edits.
};

}  // namespace mirrorball
