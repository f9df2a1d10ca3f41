#include "app/banners.hpp"

#include <string>
#include <vector>

#include "app/app.hpp"

namespace mirrorball {
namespace {

void addShaderBanner(std::vector<Banner>& banners, const App& app) {
  const Document& document = app.document();
  const std::string& error = app.display.shaderError();
  const std::string firstLine = error.substr(0, error.find('\n'));
  const auto useShipped = [](App& to) { to.run(command::useShippedShaders(true)); };
  if (document.usesShippedShaders && !document.shaderEdits().empty()) {
    banners.push_back({"The shipped shaders are drawing", false, "Use my edits",
                       [](App& to) { to.run(command::useShippedShaders(false)); }});
  } else if (!error.empty()) {
    const std::string lead =
        app.display.withholdsPicture()
            ? "There is no picture, because its shader does not compile."
            : "The picture is not from the latest edit, which does not compile.";
    banners.push_back({lead + "\n" + firstLine, true});
  } else if (!document.shaderEdits().empty() && !document.homework) {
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
    banners.push_back(
        {"Homework: " + homework->fileName + (document.holdsWork() ? " (changed)" : ""), false,
         "Close it", [](App& to) { to.loader.closeHomework(); }});
  }
  addShaderBanner(banners, app);
  if (offersEarlierWork) addEarlierWork(banners, app);
  return banners;
}

}  // namespace mirrorball
