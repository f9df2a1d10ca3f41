// The document as a link, and what a link cannot carry.
#pragma once

#include <string>
#include <vector>

#include "app/document/document.hpp"
#include "io/export/export_file.hpp"

namespace mirrorball {

struct SharedLink {
  Link link;
  /// Each completes "The link leaves out ...".
  std::vector<std::string> leftOut;
  /// The file that holds all of it.
  Export wholeFile = Export::Scene;
};

SharedLink shareAsLink(const Document& document);

/// "The link leaves out your own sky and the edited shaders." Empty if it leaves out nothing.
std::string leftOutSentence(const SharedLink& shared);

}  // namespace mirrorball
