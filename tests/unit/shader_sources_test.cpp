#include "gl/shader_sources.hpp"

#include <gmock/gmock.h>

namespace mirrorball::gl {
namespace {

TEST(ShaderIncludes, EachFileComesOnceEvenInACycle) {
  ShaderSources sources;
  sources.edits = {{"a", "#include \"b\"\n#include \"b\"\nA"}, {"b", "#include \"a\"\r\nB"}};
  const Result<ExpandedShader> shader = sources.expand("a");
  ASSERT_TRUE(shader);
  EXPECT_EQ(shader->text, "#line 1\n#line 10001\n#line 10002\nB\n#line 2\n#line 3\nA\n");
}

TEST(ShaderIncludes, AMissingFileIsNamedWithTheLineThatAsksForIt) {
  ShaderSources sources;
  sources.edits = {{"a", "\n#include \"nothing.glsl\""}};
  EXPECT_THAT(sources.expand("a").error().message,
              testing::StartsWith("a:2: shaders/nothing.glsl"));
}

TEST(ShaderIncludes, EveryDriversLogNamesTheFileAndLine) {
  for (const char* log : {"ERROR: 0:10012: oops", "0:10012(5): oops", "0(10012) : oops"}) {
    EXPECT_EQ(nameFilesInLog(log, {"a.glsl", "b.glsl"}), "b.glsl:12: oops");
  }
}

}  // namespace
}  // namespace mirrorball::gl
