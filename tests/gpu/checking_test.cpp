// The exercises' checks, on the real GLSL.
#include "course/checking.hpp"

#include <gmock/gmock.h>

#include <string>

#include "course/lesson.hpp"
#include "gpu/studio.hpp"
#include "ui/panels/shader_interface.hpp"

namespace mirrorball::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Checking : public Studio {
 protected:
  static ExerciseResult reflecting(const std::string& body) {
    const std::string code = "vec3 reflectRay(vec3 incident, vec3 normal) {\n" + body + "\n}";
    return checkExercises(builtInLesson("reflection")->exercises, {{"lib/reflect.glsl", code}})
        .at(0);
  }
};

TEST_F(Checking, EveryShippedSolutionPassesAndNoStarterDoes) {
  for (const CourseEntry& entry : builtInCourse().lessons) {
    Lesson lesson = *builtInLesson(entry.name);
    gl::ShaderSources::Edits solutions;
    for (const auto& [path, starter] : lesson.starters) solutions[path] = *sources.text(path);
    for (const ExerciseResult& result : checkExercises(lesson.exercises, solutions)) {
      EXPECT_EQ(result.passed, result.total) << result.headline << result.error;
      for (const Verdict& verdict : result.verdicts) EXPECT_TRUE(verdict.passed) << verdict.text;
    }
    for (const ExerciseResult& result : checkExercises(lesson.exercises, lesson.starters))
      EXPECT_EQ(result.passed, 0) << result.headline;

    // Even if it counted as an attempt, a starter would compile and fail most checks.
    for (Exercise& exercise : lesson.exercises) exercise.starter = "other";
    for (const ExerciseResult& result : checkExercises(lesson.exercises, lesson.starters)) {
      EXPECT_EQ(result.error, "");
      EXPECT_LE(2 * result.passed, result.total) << result.headline;
    }
  }
}

TEST_F(Checking, AFailureGivesTheInputTheResultAndTheAnswer) {
  const ExerciseResult result = reflecting("return incident - dot(normal, incident) * normal;");
  EXPECT_EQ(result.headline, "reflectRay: 1 of 5 checks pass");
  EXPECT_EQ(result.verdicts.at(1).text,
            "Off a floor: reflectRay(vec3(0.6, -0.8, 0.0), vec3(0.0, 1.0, 0.0)) gives (0.6, 0, 0), "
            "but should give (0.6, 0.8, 0)");
}

TEST_F(Checking, BrokenCodeScoresNothing) {
  EXPECT_THAT(reflecting("return nothing;").error, StartsWith("lib/reflect.glsl:2"));
  EXPECT_EQ(
      reflecting("if (gl_FragCoord.x > 0.0) discard; return reflect(incident, normal);").passed, 0);
  EXPECT_EQ(reflecting("return vec3(uintBitsToFloat(~0u));").passed, 0);
}

TEST_F(Checking, AnEndlessLoopIsStoppedButALongOneIsNot) {
  const ExerciseResult endless =
      reflecting("for (;;) while (true) {} return reflect(incident, normal);");
  EXPECT_EQ(endless.passed, 0);
  EXPECT_THAT(endless.verdicts.at(0).text, HasSubstr("never ends"));
  EXPECT_EQ(
      reflecting(
          "for (int i = 0; i < 101; ++i) incident = reflect(incident, normal); return incident;")
          .passed,
      5);
}

TEST_F(Checking, TheInspectorListsWhatAVariantReallyDeclares) {
  gl::Variant variant{"deferred/gbuffer.glsl", "render/mesh_vertex.glsl"};
  const ui::ShaderInterface plain = ui::interfaceOf(variant, sources);
  EXPECT_THAT(plain.vertexInputs, StartsWith("vec3 aPosition\nvec3 aNormal"));
  EXPECT_EQ(plain.vertexOutputs, plain.fragmentInputs);
  EXPECT_EQ(plain.fragmentOutputs, "vec4 outAlbedo\nvec4 outNormal\nvec4 outEmissive");
  EXPECT_THAT(plain.fragmentInputs, testing::Not(HasSubstr("vUvs")));
  EXPECT_THAT(ui::interfaceOf(variant.set(gl::Switch::Textured, 1), sources).fragmentInputs,
              HasSubstr("vec4 vUvs"));
  EXPECT_EQ(ui::interfaceOf({"skybox/skybox.glsl", "skybox/skybox.glsl"}, sources).fragmentInputs,
            "vec3 vDirection");
}

TEST_F(Checking, TheInspectorHasADrawsBuffersAndTheGBuffersPositions) {
  scene.objects = {shape(Shape::Box, pbr(vec3(1), 0, 1), {0.2F, 0, 0}, vec3(2))};
  settings.pipeline = Pipeline::Deferred;
  FrameRequest inspected = request();
  inspected.inspect = true;
  ASSERT_TRUE(renderer->renderLinear(inspected));
  std::string told;
  for (const gl::PassRecord& pass : renderer->log().passes) {
    for (const gl::BufferRecord& buffer : pass.buffers)
      told +=
          std::string(pass.label) + " " + buffer.name + " " + std::to_string(buffer.bytes) + "\n";
  }
  EXPECT_THAT(told, HasSubstr("g-buffer aPosition 288\n"));
  EXPECT_THAT(told, HasSubstr("g-buffer indices 144\n"));

  const vec3 point(0.7F, 0.5F, 1);
  EXPECT_LT(difference(colorAt(*renderer->readTexture({"gbuffer position"}), point), point), 0.03);
  settings.view = DebugView::Depth;
  const FloatImage depth = draw();
  EXPECT_LT(difference(colorAt(depth, point), colorAt(depth, {0, 0, 1})), 1e-3);
}

}  // namespace
}  // namespace mirrorball::test
