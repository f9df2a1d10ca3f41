// A lesson as src/course/lesson_json.cpp writes it.
import type { LessonSummary, MirrorBall } from "../element/api";

export interface TextNode {
  /** TextNode::Kind in src/course/lesson_text.hpp, in lower case. */
  kind: string;
  text: string;
  target: string;
  children: TextNode[];
}

export interface Lesson extends LessonSummary {
  controls: string[];
  shaders: string[];
  /** Whole files with gaps to fill, by path. */
  starters: Record<string, string | undefined>;
  text: TextNode[];
}

export const currentLesson = (ball: MirrorBall) => ball.currentLesson() as Lesson | null;
