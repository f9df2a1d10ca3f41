// Where changed scenes, and shader edits that were replaced, stay until the user deletes them. Each
// draft has one entry, which follows it.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/keeping/kept_work.hpp"
#include "app/keeping/storage.hpp"

namespace mirrorball {

class Shelf {
 public:
  static constexpr std::string_view kKeyPrefix = "work-";

  Shelf(Storage& storage, Host& host) : storage_(storage), host_(host) {}

  /// Newest first.
  const std::vector<KeptWork>& items() const { return items_; }
  const KeptWork* find(std::string_view key) const;
  /// The entry that follows this document, or empty.
  std::string_view keyOf(const Document& document) const;
  /// The draft that an entry follows, or 0.
  int draftOf(std::string_view key) const;

  /// Brings the document's entry up to date. If all its changes were undone, the entry goes.
  void keep(const Document& document);
  /// Those of the document's edits that are about to be replaced.
  void keepShaders(const Document& document, ShaderEdits edits);
  /// The document has just been made from this entry, and from this scene if there is a zip.
  void adopt(const Document& document, const KeptWork& work, std::shared_ptr<const Scene> zipped);
  void discard(const std::string& key) { put(key, ""); }

  /// The answer to Host::keepZip.
  void zipWasKept(const std::string& zip, bool succeeded);
  /// After another window, or an earlier run, wrote or removed an entry.
  Result<> read(const std::string& key);

 private:
  struct Draft {
    std::string key;
    std::string stored;  ///< The entry as this window last knew it.
    std::string zip;
    std::shared_ptr<const Scene> zipped;
    /// The entry is written only once its zip has been, so that the one before stays good till
    /// then.
    std::string waiting;
  };

  void keepInZip(Draft& draft, KeptWork& work, const Scene& scene);
  void put(const std::string& key, const std::string& text);

  Storage& storage_;
  Host& host_;
  std::vector<KeptWork> items_;
  std::map<int, Draft> drafts_;
};

}  // namespace mirrorball
