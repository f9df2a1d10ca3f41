#include "app/banners.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "course/moved_shaders.hpp"

namespace mirrorball {
namespace {

/// No program includes such a file, so its edit is just text.
void addMovedShaders(std::vector<Banner>& banners, const Document& document) {
  std::string text;
  for (const auto& [path, edit] : document.shaderEdits()) {
    if (const auto place = newPlaceOfShader(path)) text += "\n" + path + " has moved to " + *place;
  }
  if (text.empty()) return;
  banners.push_back({"An edit is kept as text, but does not draw the picture." + text,
                     document.homework != nullptr});
}

void addShaderBanner(std::vector<Banner>& banners, const App& app) {
  const Document& document = app.document();
  const std::string& error = app.display.shaderError();
  const std::string firstLine = error.substr(0, error.find('\n'));
  const auto useShipped = [](App& to) { to.run(command::useShippedShaders(true)); };
  const bool hasEdits = std::ranges::any_of(
      document.shaderEdits(), [](const auto& edit) { return !newPlaceOfShader(edit.first); });
  if (document.usesShippedShaders && hasEdits) {
    banners.push_back({"The shipped shaders are drawing", false, "Use my edits",
                       [](App& to) { to.run(command::useShippedShaders(false)); }});
  } else if (!error.empty()) {
    const std::string lead =
        app.display.withholdsPicture()
            ? "There is no picture, because its shader does not compile."
            : "The picture is not from the latest edit, which does not compile.";
    banners.push_back({lead + "\n" + firstLine, true});
  } else if (hasEdits && !document.homework) {
    banners.push_back({"Edited shaders are drawing", false, "Use the shipped ones", useShipped});
  }
}

void addEarlierWork(std::vector<Banner>& banners, const App& app) {
  const Document& document = app.document();
  if (document.holdsWork()) return;
  const std::string place = placeOf(document);
  for (const KeptWork& work : app.keeper.shelf.items()) {
    if (work.onlyShaders || work.place != place || work.key == app.keeper.shelf.keyOf(document))
      continue;
    banners.push_back({"You changed this scene before", false, "Bring that back",
                       [key = work.key](App& to) { to.keeper.bringBack(key); }, true});
    return;
  }
}

}  // namespace

std::vector<Banner> bannersFor(const App& app, bool offersEarlierWork) {
  const Document& document = app.document();
  std::vector<Banner> banners;
  if (!document.hasScene()) return banners;
  if (const auto& homework = document.homework) {
    banners.push_back({"Homework: " + homework->fileName +
                           (homework->student.empty() ? "" : " by ") + homework->student +
                           (document.holdsWork() ? " (changed)" : ""),
                       false, "Close it", [](App& to) { to.loader.closeHomework(); }});
  }
  addShaderBanner(banners, app);
  addMovedShaders(banners, document);
  if (offersEarlierWork) addEarlierWork(banners, app);
  return banners;
}

}  // namespace mirrorball
