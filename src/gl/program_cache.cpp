#include "gl/program_cache.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace mirrorball::gl {
namespace {

constexpr int kRecentVariants = 8;  // Of each shader. Few scenes need more.

}  // namespace

Program& ProgramCache::get(Variant variant) {
  variant.ignoresEdits = ignoresEdits_;
  auto entry = std::ranges::find(entries_, variant, &Entry::variant);
  if (entry == entries_.end() || entry->isOutdated) {
    const ShaderSources sources = ignoresEdits_ ? ShaderSources() : lastGood_;
    Program program(variant, sources, constants_);
    if (entry == entries_.end()) {
      entry = entries_.insert(entry, {variant, std::move(program)});
    } else {
      entry->program = std::move(program);
    }
    entry->mayHoldEdits = !sources.edits.empty();
    entry->isOutdated = false;
  }
  entry->lastUse = ++uses_;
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

std::vector<ProgramCache::Entry*> ProgramCache::startReplacements() {
  const ShaderSources shipped;
  const auto sourcesOf = [&](const Entry& entry) -> const ShaderSources& {
    return entry.variant.ignoresEdits ? shipped : sources_;
  };
  std::vector<Entry*> changed;
  for (Entry& entry : entries_) {
    if (entry.isOutdated || entry.program.isCurrent(entry.variant, sourcesOf(entry))) {
      entry.replacement.reset();
    } else {
      changed.push_back(&entry);
    }
  }
  for (Entry* entry : changed) {
    const auto isMoreRecent = [&](const Entry* other) {
      return other->variant.fragment == entry->variant.fragment && other->lastUse > entry->lastUse;
    };
    std::optional<Program>& replacement = entry->replacement;
    // One that is under way stays, or frames that take turns with many variants would never let
    // the reload end.
    if (replacement && replacement->isCurrent(entry->variant, sourcesOf(*entry))) continue;
    replacement.reset();
    if (std::ranges::count_if(changed, isMoreRecent) < kRecentVariants)
      replacement.emplace(entry->variant, sourcesOf(*entry), constants_);
  }
  return changed;
}

Result<> ProgramCache::reload() {
  if (reloading_ && isLinkingReplacements()) return {};
  const std::vector<Entry*> changed = startReplacements();
  reloading_ = isLinkingReplacements();
  if (reloading_) return {};

  for (Entry* entry : changed) {
    if (!entry->replacement) continue;
    if (const Result<> built = entry->replacement->finish(); !built) return failure(built.error());
  }
  lastGood_ = sources_;
  for (Entry* entry : changed) {
    entry->isOutdated = !entry->replacement;
    if (entry->replacement) entry->program = *std::exchange(entry->replacement, std::nullopt);
    ++entry->timesReplaced;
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
