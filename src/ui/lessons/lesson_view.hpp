// A lesson's text in the native window. The page shows the same tree as HTML instead.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "course/lesson.hpp"
#include "ui/lessons/lesson_pictures.hpp"
#include "ui/lessons/typesetter.hpp"

namespace mirrorball::ui {

/// It keeps what it has worked out about one lesson.
class LessonView {
 public:
  /// Fills the width of the current Dear ImGui window. Returns the query, "key=value&...", of a
  /// link that was chosen.
  std::optional<std::string> draw(const Lesson& lesson);

  /// The reader has asked for the exercise.
  bool wantsEditor = false;

 private:
  void drawBlocks(std::span<const TextNode> blocks);
  void drawBlock(const TextNode& block);
  void drawParagraph(std::span<const TextNode> spans, const Pen& pen);
  void drawPicture(const TextNode& picture, const Pen& pen);
  void drawList(const TextNode& list);
  void drawQuote(const TextNode& quote);
  void drawTable(const TextNode& table);
  void drawChoice(const TextNode& choice);

  Typesetter typesetter_;
  LessonPictures pictures_;
};

}  // namespace mirrorball::ui
