// One piece of work on the shelf, and its text in storage. A changed scene is a link and the edits
// to what that loads. Where no link would load it again, the edits are to a zip that is kept too.
#pragma once

#include <string>
#include <string_view>

#include "app/document/document.hpp"

namespace mirrorball {

struct KeptWork {
  std::string key;
  std::string title;
  /// The lesson and scene that it was made from, so that it can be offered there.
  std::string place;
  Link link;
  std::string zip;         ///< Its key, or empty.
  std::string lessonText;  ///< Of a lesson that is not built in.
  bool lessonIsOwn = false;
  std::string homework;  ///< The name of the homework file that this is a change of.
  std::string student;
  ShaderEdits shaders;
  /// There is no scene in it: just shader edits that a reset or a starter replaced.
  bool onlyShaders = false;
};

std::string placeOf(const Document& document);

/// All but its scene, its key and its title.
KeptWork keptWorkOf(const Document& document);

std::string writeKeptWork(const KeptWork& work);
Result<KeptWork> readKeptWork(const std::string& key, std::string_view text);

}  // namespace mirrorball
