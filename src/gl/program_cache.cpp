#include "gl/program_cache.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

namespace mirrorball::gl {

Program& ProgramCache::get(Variant variant) {
  variant.ignoresEdits = ignoresEdits_;
  auto entry = std::ranges::find(entries_, variant, &Entry::variant);
  if (entry == entries_.end()) {
    const ShaderSources sources = ignoresEdits_ ? ShaderSources() : lastGood_;
    entry =
        entries_.insert(entry, {variant, {variant, sources, constants_}, !sources.edits.empty()});
  }
  if (isLinking(entry->program)) {
    waiting_ = true;
  } else if (const Result<> built = entry->program.finish(); !built) {
    // An edit can break a variant that was not in use when it was made. The next reload says so.
    if (std::exchange(entry->mayHoldEdits, false)) {
      entry->program = {variant, ShaderSources(), constants_};
      return get(variant);
    }
    error_ = built.error();
  }
  return entry->program;
}

bool ProgramCache::resume() {
  if (waiting_ &&
      std::ranges::none_of(entries_, [&](const Entry& it) { return isLinking(it.program); })) {
    waiting_ = false;
    ++version_;
  }
  return !waiting_;
}

bool ProgramCache::isLinkingReplacements() const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return entry.replacement && isLinking(*entry.replacement);
  });
}

Result<> ProgramCache::reload() {
  if (reloading_ && isLinkingReplacements()) return {};
  const ShaderSources shipped;
  for (Entry& entry : entries_) {
    const ShaderSources& sources = entry.variant.ignoresEdits ? shipped : sources_;
    if (entry.program.isCurrent(entry.variant, sources)) {
      entry.replacement.reset();
    } else if (!entry.replacement || !entry.replacement->isCurrent(entry.variant, sources)) {
      entry.replacement.emplace(entry.variant, sources, constants_);
    }
  }
  reloading_ = isLinkingReplacements();
  if (reloading_) return {};

  for (Entry& entry : entries_) {
    if (!entry.replacement) continue;
    if (const Result<> built = entry.replacement->finish(); !built) return failure(built.error());
  }
  lastGood_ = sources_;
  for (Entry& entry : entries_) {
    if (!entry.replacement) continue;
    entry.program = *std::exchange(entry.replacement, std::nullopt);
    ++entry.timesReplaced;
    ++version_;
  }
  return {};
}

int ProgramCache::versionOf(std::string_view folder) const {
  int version = 0;
  for (const Entry& entry : entries_) {
    if (entry.variant.ignoresEdits != ignoresEdits_) continue;
    if (entry.variant.fragment.starts_with(folder)) version += entry.timesReplaced;
  }
  return version;
}

}  // namespace mirrorball::gl
