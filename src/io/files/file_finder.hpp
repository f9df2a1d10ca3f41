// Finds the files that other files name. Downloaded models name their textures by another
// machine's folders, with backslashes, in the wrong case or with accents spelled another way, so
// the search is forgiving.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "io/loading/load.hpp"

namespace mirrorball {

struct FoundFile {
  std::string path;
  Bytes bytes;
};

/// The same for a file that may be too large to hold.
struct OpenedFile {
  std::string path;
  std::unique_ptr<OpenFile> contents;
};

class FileFinder {
 public:
  /// `given` are the files that the user handed over together, wherever they lie.
  FileFinder(Files& files, const LoadOptions& options, const std::vector<std::string>& given = {});

  Files& files() const { return files_; }
  const LoadOptions& options() const { return options_; }

  /// Also reads built-in files, and reports progress.
  Result<FoundFile> read(const std::string& path);
  Result<OpenedFile> open(const std::string& path);
  std::string resolve(const std::string& from, const std::string& reference) const;
  /// What the file at `from` means by `reference`. The error is that of the plain reading.
  Result<FoundFile> find(const std::string& from, const std::string& reference);
  /// The same, but it does not guess at paths where it cannot list them, as on a web server.
  Result<FoundFile> findListed(const std::string& from, const std::string& reference);
  Result<OpenedFile> openListed(const std::string& from, const std::string& reference);
  /// Reads nothing, so it can tell only where there is a listing.
  bool isKnownMissing(const std::string& from, const std::string& reference);
  /// The path of a folder that is there under another spelling, or else `folder` itself.
  std::string folderAsListed(const std::string& folder);

  /// A file that another has named is part of that one, and not an input in its own right.
  void markNamed(std::string_view reference);
  bool wasNamed(std::string_view path) const;

 private:
  /// Names by their nameKey.
  using Listing = std::map<std::u32string, std::string>;

  template <typename File>
  Result<File> getListed(const std::string& from, const std::string& reference,
                         Result<File> (FileFinder::*get)(const std::string&));
  std::optional<std::string> search(const std::string& from, const std::string& reference);
  const Listing& listing(const std::string& folder);
  std::optional<std::string> inAnySpelling(std::string folder, std::string_view relative);

  Files& files_;
  const LoadOptions& options_;
  Listing givenByName_;
  std::map<std::string, Listing> listings_;
  std::set<std::u32string> named_;
};

}  // namespace mirrorball
