// What a load makes of the document, once all of it has arrived.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/document/document.hpp"
#include "app/keeping/kept_work.hpp"

namespace mirrorball {

/// What was asked for.
struct Opening {
  LoadRequest request;
  /// It gives the lesson and the whole view. Without one, only what was loaded changes.
  std::optional<Link> link;
  std::shared_ptr<const Lesson> lesson;
  Link start;  ///< What Reset is to come back to.
  /// The link is one in the lesson's text, whose sky or scene lasts only until the next.
  bool isDetour = false;
  /// The models that `request.sources` names take the place of those that were named before.
  bool replacesModels = false;
  std::optional<KeptWork> kept;
  int draft = 0;                      ///< For a new scene.
  std::vector<std::string> problems;  ///< Why parts of the link are left out.
};

/// Adds to the opening's problems.
Result<Document> afterOpening(Document document, Opening& opening, const LoadAnswer& answer);

/// With the sky or scene that it had before a link in the lesson's text changed it.
std::shared_ptr<const Content> withoutDetour(const std::shared_ptr<const Content>& content);

}  // namespace mirrorball
