#include "io/files/file_finder.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/files/limits.hpp"
#include "io/files/name_key.hpp"
#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/loading/built_in.hpp"

namespace mirrorball {
namespace {

constexpr std::size_t kLongestPath = 4096;

/// "a/b/c.png" gives itself, "b/c.png" and "c.png", then the usual places for that name.
std::vector<std::string> guessesFor(const std::string& reference) {
  const std::string normal = normalPath(reference);
  std::vector<std::string> guesses;
  for (std::string_view tail = normal; tail.contains('/'); tail.remove_prefix(tail.find('/') + 1)) {
    if (!isAbsolute(tail)) guesses.emplace_back(tail);
  }
  for (const char* folder : {"", "textures/", "../textures/"}) {
    guesses.push_back(folder + std::string(fileName(normal)));
  }
  return guesses;
}

bool isUsable(const std::string& path) {
  return path.size() <= kLongestPath && !path.contains('\0');
}

class FileInMemory final : public OpenFile {
 public:
  explicit FileInMemory(Bytes bytes) : bytes_(std::move(bytes)) {}

  std::size_t size() const override { return bytes_->size(); }
  Result<std::string_view> piece(std::size_t offset, std::size_t count) override {
    return std::string_view(*bytes_).substr(offset, count);
  }

 private:
  Bytes bytes_;
};

}  // namespace

FileFinder::FileFinder(Files& files, const LoadOptions& options,
                       const std::vector<std::string>& given)
    : files_(files), options_(options) {
  for (const auto* paths : {&given, &options.filesAtHand}) {
    for (const std::string& path : *paths) givenByName_.emplace(nameKey(fileName(path)), path);
  }
}

Result<FoundFile> FileFinder::read(const std::string& path) {
  if (!isUsable(path)) {
    return errorIn(path.substr(0, std::min<std::size_t>(80, path.find('\0'))), "not a usable path");
  }
  if (const Result<> going = report(options_.progress, path, 0); !going)
    return failure(going.error());
  const bool builtIn = isBuiltInFile(path);
  if (builtIn && path.contains("..")) return errorIn(path, "no such file");
  const Result<Bytes> bytes = builtIn ? files_.readBuiltIn(assetName(path)) : files_.read(path);
  if (!bytes && builtIn && isNearMiss(path, kBuiltInFiles) &&
      !std::ranges::contains(kBuiltInFiles, path)) {
    return unknownName("built-in file", path, kBuiltInFiles);
  }
  if (!bytes) return failure(bytes.error());
  if ((*bytes)->size() > kMaxFileBytes) return errorIn(path, "larger than the limit of 1 GB");
  return FoundFile{path, *bytes};
}

Result<OpenedFile> FileFinder::open(const std::string& path) {
  if (isUsable(path) && !isBuiltInFile(path)) {
    if (std::unique_ptr<OpenFile> file = files_.open(path))
      return OpenedFile{path, std::move(file)};
  }
  Result<FoundFile> whole = read(path);
  if (!whole) return failure(whole.error());
  return OpenedFile{path, std::make_unique<FileInMemory>(std::move(whole->bytes))};
}

std::string FileFinder::resolve(const std::string& from, const std::string& reference) const {
  if (isBuiltInFile(reference)) return reference;
  if (isBuiltInFile(from)) {
    return std::string(kBuiltInPrefix) +
           normalPath(folderOf(from.substr(kBuiltInPrefix.size())) + reference);
  }
  return files_.resolve(from, reference);
}

std::optional<std::string> FileFinder::search(const std::string& from,
                                              const std::string& reference) {
  if (reference.size() > kLongestPath) return std::nullopt;
  for (const std::string& guess : guessesFor(reference)) {
    if (std::optional<std::string> match = inAnySpelling(folderOf(from), guess)) return match;
  }
  const auto given = givenByName_.find(nameKey(fileName(reference)));
  if (given == givenByName_.end()) return std::nullopt;
  return given->second;
}

bool FileFinder::isKnownMissing(const std::string& from, const std::string& reference) {
  return !listing(folderOf(from)).empty() && !search(from, reference);
}

template <typename File>
Result<File> FileFinder::getListed(const std::string& from, const std::string& reference,
                                   Result<File> (FileFinder::*get)(const std::string&)) {
  markNamed(reference);
  Result<File> plain = (this->*get)(resolve(from, reference));
  if (plain) return plain;
  if (const std::optional<std::string> match = search(from, reference)) return (this->*get)(*match);
  return plain;
}

Result<FoundFile> FileFinder::findListed(const std::string& from, const std::string& reference) {
  return getListed(from, reference, &FileFinder::read);
}

Result<OpenedFile> FileFinder::openListed(const std::string& from, const std::string& reference) {
  return getListed(from, reference, &FileFinder::open);
}

Result<FoundFile> FileFinder::find(const std::string& from, const std::string& reference) {
  const std::string name(fileName(reference));
  if (!listing(folderOf(from)).empty()) {
    return findListed(from, !reference.contains("://") ? reference : name);
  }
  // Here a guess costs a request, and an absolute path would send one to somebody else.
  markNamed(reference);
  std::vector<std::string> guesses{normalPath(isAbsolute(reference) ? name : reference), name,
                                   lowerCase(name)};
  guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
  for (const std::string& guess : guesses) {
    if (isAbsolute(guess)) continue;
    if (Result<FoundFile> found = read(resolve(from, guess))) return found;
  }
  return errorIn(reference, "no such file");
}

void FileFinder::markNamed(std::string_view reference) {
  named_.insert(nameKey(fileName(reference)));
}

bool FileFinder::wasNamed(std::string_view path) const {
  return named_.contains(nameKey(fileName(path)));
}

std::string FileFinder::folderAsListed(const std::string& folder) {
  const std::string whole = asFolder(folder);
  if (!isUsable(whole)) return folder;
  std::string known = whole;
  while (!known.empty() && listing(known).empty())
    known = folderOf(known.substr(0, known.size() - 1));
  if (known == whole) return folder;
  return inAnySpelling(known, std::string_view(whole).substr(known.size())).value_or(folder);
}

const FileFinder::Listing& FileFinder::listing(const std::string& folder) {
  const auto [entry, isNew] = listings_.try_emplace(folder);
  if (isNew && !isBuiltInFile(folder)) {
    for (const std::string& name : files_.list(folder)) entry->second.emplace(nameKey(name), name);
  }
  return entry->second;
}

std::optional<std::string> FileFinder::inAnySpelling(std::string folder,
                                                     std::string_view relative) {
  while (!relative.empty()) {
    const std::size_t slash = relative.find('/');
    const std::string_view step =
        slash == std::string_view::npos ? relative : relative.substr(0, slash + 1);
    relative.remove_prefix(step.size());
    if (step == "../") {
      folder += step;
      continue;
    }
    const Listing& names = listing(folder);
    const auto found = names.find(nameKey(step));
    if (found == names.end()) return std::nullopt;
    folder += found->second;
  }
  return folder;
}

}  // namespace mirrorball
