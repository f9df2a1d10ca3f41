#include "app/keeping/kept_shaders.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "course/course.hpp"
#include "course/moved_shaders.hpp"
#include "scene/file/json.hpp"

namespace mirrorball {
namespace {

/// A lesson's name may be a long URL, and a key must do as a file's name. This is the FNV-1a hash.
std::string keyFor(const KeptShaders::Edit& edit) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : edit.lesson + '\n' + edit.path) {
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  }
  return std::string(KeptShaders::kKeyPrefix) + std::to_string(hash);
}

const std::string* textIn(const EditsByLesson& edits, const std::string& lesson,
                          const std::string& path) {
  const auto files = edits.find(lesson);
  if (files == edits.end()) return nullptr;
  const auto file = files->second.find(path);
  return file != files->second.end() ? &file->second : nullptr;
}

}  // namespace

void KeptShaders::Edit::applyTo(EditsByLesson& edits) const {
  if (text) {
    edits[lesson][path] = *text;
  } else {
    edits[lesson].erase(path);
  }
}

void KeptShaders::keep(const EditsByLesson& before, const EditsByLesson& now) {
  for (const auto& [lesson, files] : before) {
    for (const auto& [path, text] : files) {
      if (textIn(now, lesson, path) == nullptr) write({lesson, path});
    }
  }
  for (const auto& [lesson, files] : now) {
    for (const auto& [path, text] : files) {
      const std::string* old = textIn(before, lesson, path);
      if (old == nullptr || *old != text) write({lesson, path, text});
    }
  }
}

void KeptShaders::write(const Edit& edit) {
  const std::string key = keyFor(edit);
  files_[key] = {edit.lesson, edit.path};
  if (!edit.text) return storage_.put(key, "");
  storage_.put(key, jsonObject({{"version", "1"},
                                {"lesson", jsonText(edit.lesson)},
                                {"path", jsonText(edit.path)},
                                {"text", jsonText(*edit.text)}}));
}

Result<std::optional<KeptShaders::Edit>> KeptShaders::read(const std::string& key) {
  const std::string text(storage_.text(key));
  if (text.empty()) {
    const auto file = files_.find(key);
    return file != files_.end() ? std::optional(file->second) : std::nullopt;
  }
  const JsonDocument document(text, key);
  const Json entry = document.root();
  const Edit edit{entry.required("lesson").text(), entry.required("path").text(),
                  entry.required("text").text()};
  if (const Result<> status = document.status(); !status) {
    const std::string aside = storage_.newKey("damaged-");
    storage_.put(aside, text);
    storage_.put(key, "");
    return failure("A kept shader edit is damaged, and is set aside as " + aside + ". " +
                   status.error().message);
  }
  files_[key] = {edit.lesson, edit.path};
  return edit;
}

EditsByLesson withFirstReleaseEdits(EditsByLesson edits, const ShaderEdits& old) {
  edits[""].insert(old.begin(), old.end());
  for (const CourseEntry& lesson : builtInCourse().lessons) {
    for (const auto& file : old) {
      if (std::ranges::contains(lesson.shaders, newPlaceOfShader(file.first).value_or(file.first)))
        edits[lesson.name].insert(file);
    }
  }
  return edits;
}

}  // namespace mirrorball
