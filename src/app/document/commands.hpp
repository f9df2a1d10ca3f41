// The changes that can be made to the document. App::run carries one out.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/document/document.hpp"

namespace mirrorball {

struct Command {
  enum class Kind : std::uint8_t {
    Edit,       ///< Undoing it leaves the camera and the time where they are.
    Typing,     ///< The same, but the shaders wait for a pause before they compile.
    Overwrite,  ///< It throws shader text away, which is therefore kept on the shelf.
    Jump,       ///< Undoing it brings back the camera and the time too.
    Visit,      ///< A jump to a lesson or an address, which a reader may make hundreds of.
  };

  std::function<void(Document&)> change;
  /// Completes "Undo: ...". Without one, the command is no step of the history.
  std::string label;
  Kind kind = Kind::Edit;
  /// Commands of one gesture, such as a drag, follow closely and make one step. Empty for a click.
  std::string gesture;
};

namespace command {

/// All or nothing. The changes also hold in scenes that are loaded later.
Result<Command> set(std::vector<SettingChange> changes);
/// For a control. The value is brought into range, and holds until another scene is loaded.
Command adjust(const SettingInfo& info, double value);
/// Back to how the lesson or scene opens: settings, camera, time and the explained pixel.
Command reset();
/// Applies the link's settings, and makes `reset` come back to it.
Command startFrom(Link start);

/// One that is not usable is ignored.
Command moveCamera(const Camera& camera);
Command setPaused(bool paused);
Command setTime(double seconds);
/// Pauses, and moves by whole frames.
Command step(int frames);
Command explain(std::optional<Ray> ray);

Command editScene(std::string label, std::function<void(Scene&)> edit, std::string gesture = {});

Command editShader(const std::string& path, std::string text,
                   Command::Kind kind = Command::Kind::Edit);
/// Lays whole files over the present edits, as a starter does.
Command overwriteShaders(std::string label, ShaderEdits edits);
/// Of one file, or with no path of all that are in use.
Command resetShaders(const std::string& path);
Command useShippedShaders(bool shipped);

/// Goes to a whole other document, but keeps the user's preferences.
Command jumpTo(std::string label, Document other);

}  // namespace command
}  // namespace mirrorball
