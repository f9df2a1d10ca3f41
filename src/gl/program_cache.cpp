#include "gl/program_cache.hpp"

#include <algorithm>

namespace mirrorball::gl {

Program& ProgramCache::get(const Variant& variant) {
  auto entry = std::find_if(entries_.begin(), entries_.end(),
                            [&](const Entry& known) { return known.variant == variant; });
  if (entry == entries_.end()) {
    Result<Program> built = Program::build(variant, lastGood_);
    // An edit can break a variant that was not in use when it was made. The next reload says so.
    if (!built && !lastGood_.edits.empty()) built = Program::build(variant, ShaderSources());
    entry = entries_.insert(
        entry, built ? Entry{variant, std::move(*built), {}} : Entry{variant, {}, built.error()});
  }
  if (entry->error) error_ = entry->error;
  return entry->program;
}

Result<std::vector<std::string_view>> ProgramCache::reload() {
  std::vector<std::pair<Entry*, Program>> rebuilt;
  for (Entry& entry : entries_) {
    if (entry.program.isCurrent(entry.variant, sources_)) continue;
    Result<Program> built = Program::build(entry.variant, sources_);
    if (!built) return built.error();
    rebuilt.emplace_back(&entry, std::move(*built));
  }
  lastGood_ = sources_;
  std::vector<std::string_view> changed;
  for (auto& [entry, program] : rebuilt) {
    entry->program = std::move(program);
    entry->error.reset();
    changed.push_back(entry->variant.fragment());
  }
  return changed;
}

}  // namespace mirrorball::gl
