#include "app/document/commands.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "course/lesson.hpp"
#include "scene/graph/camera_motion.hpp"

namespace mirrorball::command {
namespace {

using Kind = Command::Kind;

/// A text that equals the shipped file is no edit, unless it is an exercise that has been solved.
void putShader(const Document& document, ShaderEdits& edits, const std::string& path,
               const std::string& text) {
  const Result<std::string> shipped = gl::ShaderSources().text(path);
  const bool isExercise = document.lesson && document.lesson->starters.contains(path);
  if (shipped && *shipped == text && !isExercise) {
    edits.erase(path);
  } else {
    edits[path] = text;
  }
}

void changeShaders(Document& document, const std::function<void(ShaderEdits&)>& change) {
  ShaderEdits edits = document.shaderEdits();
  change(edits);
  document.usesShippedShaders = false;
  if (edits == document.shaderEdits()) return;
  if (document.homework) {
    document.homework = std::make_shared<const OpenHomework>(
        document.homework->fileName, document.homework->student, std::move(edits), true,
        document.homework->before);
  } else {
    auto all = std::make_shared<EditsByLesson>(*document.ownEdits);
    (*all)[std::string(document.lessonName())] = std::move(edits);
    document.ownEdits = std::move(all);
  }
}

}  // namespace

Result<Command> set(std::vector<SettingChange> changes) {
  Settings scratch;
  if (const Result<> valid = applySettings(scratch, changes); !valid) return failure(valid.error());
  std::string names;
  for (const SettingChange& change : changes) names += change.name + " ";
  std::string label = "Change settings";
  if (changes.size() == 1) label = (*findSetting(changes[0].name))->label;
  return Command{[changes = std::move(changes)](Document& document) {
                   (void)document.settings.change(changes);
                 },
                 std::move(label), Kind::Edit, std::move(names)};
}

Command adjust(const SettingInfo& info, double value) {
  const bool slides = info.type == SettingType::Number || info.type == SettingType::Integer;
  return {[&info, value](Document& document) { document.settings.change(info, value); },
          std::string(info.label), Kind::Edit, std::string(slides ? info.name : "")};
}

Command reset() {
  return {[](Document& document) { document.showAsIn(*document.start); }, "Reset", Kind::Jump};
}

Command startFrom(Link start) {
  return {[link = std::make_shared<const Link>(std::move(start))](Document& document) {
    document.start = link;
    (void)document.settings.change(link->settings);
  }};
}

Command moveCamera(const Camera& camera) {
  return {[camera](Document& document) {
    if (isUsable(camera)) document.viewpoint.camera = camera;
  }};
}

Command setPaused(bool paused) {
  return {[paused](Document& document) {
    document.prefersPaused = document.viewpoint.clock.paused = paused;
  }};
}

Command setTime(double seconds) {
  return {[seconds](Document& document) {
    if (std::isfinite(seconds)) document.viewpoint.clock.time = seconds;
  }};
}

Command step(int frames) {
  return {[frames](Document& document) {
    Clock& clock = document.viewpoint.clock;
    clock = {std::max(0.0, clock.time + frames * Clock::kStep), true};
    document.prefersPaused = true;
  }};
}

Command explain(std::optional<Ray> ray) {
  return {[ray](Document& document) { document.viewpoint.explained = ray; }};
}

Command editScene(std::string label, std::function<void(Scene&)> edit, std::string gesture) {
  auto change = [label, edit = std::move(edit)](Document& document) {
    auto content = std::make_shared<Content>(*document.content);
    edit(content->scene);
    content->scene.touch();
    content->lastChange = label;
    document.content = std::move(content);
  };
  return {std::move(change), std::move(label), Kind::Edit, std::move(gesture)};
}

Command editShader(const std::string& path, std::string text, Kind kind) {
  auto change = [path, text = std::move(text)](Document& document) {
    changeShaders(document, [&](ShaderEdits& edits) { putShader(document, edits, path, text); });
  };
  return {std::move(change), "Edit " + path, kind, kind == Kind::Typing ? path : ""};
}

Command overwriteShaders(std::string label, ShaderEdits edits) {
  auto change = [files = std::move(edits)](Document& document) {
    changeShaders(document, [&](ShaderEdits& present) {
      for (const auto& [path, text] : files) putShader(document, present, path, text);
    });
  };
  return {std::move(change), std::move(label), Kind::Overwrite};
}

Command resetShaders(const std::string& path) {
  auto change = [path](Document& document) {
    changeShaders(document, [&](ShaderEdits& edits) {
      if (path.empty()) edits.clear();
      edits.erase(path);
    });
  };
  return {std::move(change), "Reset " + (path.empty() ? "all shaders" : path), Kind::Overwrite};
}

Command useShippedShaders(bool shipped) {
  return {[shipped](Document& document) { document.usesShippedShaders = shipped; }};
}

Command jumpTo(std::string label, Document other) {
  auto change = [other = std::move(other)](Document& document) {
    const LayeredSettings preferences = document.settings;
    document = other;
    document.settings.takePreferencesFrom(preferences);
  };
  return {std::move(change), std::move(label), Kind::Jump};
}

}  // namespace mirrorball::command
