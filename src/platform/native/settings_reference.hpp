// mirrorball settings: the settings table as Markdown, which is what docs/settings.md holds.
#pragma once

#include <string>

namespace mirrorball {

std::string settingsReference();

}  // namespace mirrorball
