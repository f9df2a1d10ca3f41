#include "course/link.hpp"

#include <gmock/gmock.h>

#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace mirrorball {
namespace {

using testing::HasSubstr;

std::string errorOf(std::string_view query) {
  const Result<Link> link = parseLink(query);
  return link ? "" : link.error().message;
}

TEST(Link, ReadsVersionOne) {
  const Result<Link> link = parseLink(
      "?v=1&lesson=parallax&scene=room&sky=my%20sky.hdr&model=a+b.obj&camera=1,2,3,0,0.5,0,60"
      "&time=2.5&paused=true&explain=1,2,3,0,0,-2&reflection.mode=box");
  ASSERT_TRUE(link);
  EXPECT_EQ(link->lesson, "parallax");
  EXPECT_EQ(link->sources, (Sources{"room", "my sky.hdr", {"a b.obj"}}));
  EXPECT_EQ(link->camera, (Camera{{1, 2, 3}, {0, 0.5, 0}, 60}));
  EXPECT_EQ(link->time, 2.5);
  EXPECT_EQ(link->paused, true);
  EXPECT_EQ(link->explained.value_or(Ray{}).origin, vec3(1, 2, 3));
  EXPECT_EQ(link->settings, (std::vector<SettingChange>{{"reflection.mode", "box"}}));
}

TEST(Link, NamesWhatIsWrong) {
  EXPECT_THAT(errorOf("exposre=1"), HasSubstr("\"exposure\""));
  EXPECT_THAT(errorOf("tonemap=acs"), HasSubstr("\"aces\""));
  EXPECT_THAT(errorOf("v=2"), HasSubstr("later version"));
  EXPECT_THAT(errorOf(std::string(70000, '&')), HasSubstr("longer than"));
  for (const char* query : {"camera=1,2,3", "camera=1,1,1,1,1,1", "camera=0,0,5,0,0,0,180",
                            "camera=nan,0,5,0,0,0", "camera=0,0,5,0,0,0,"}) {
    EXPECT_THAT(errorOf(query), HasSubstr("camera must")) << query;
  }
  EXPECT_THAT(errorOf("time=inf"), HasSubstr("time must"));
  EXPECT_THAT(errorOf("explain=0,0,0,0,0,0"), HasSubstr("explain must"));
}

TEST(Link, OneThatHasBeenThroughTheMailGivesWhatItCan) {
  std::vector<std::string> problems;
  const Result<Link> link = salvageLink(
      "utm_source=a&fbclid=b&id=7&t=3&lang=en&lesson=parallax&amp;exposure=1&camera=1,2&tonemap=ac"
      "&lesosn=x&contrls=full&ssao.size=2&text",
      problems);
  EXPECT_EQ(linkQuery(link.value()), "v=1&lesson=parallax&exposure=1");
  EXPECT_THAT(problems, testing::ElementsAre(HasSubstr("camera must"), HasSubstr("\"aces\""),
                                             HasSubstr("\"lesson\""), HasSubstr("\"controls\""),
                                             HasSubstr("ssao.size")));
}

TEST(Link, HasNoKeyForShaderCode) {
  EXPECT_THAT(errorOf("shaders/lib/brdf.glsl=void"), HasSubstr("unknown setting"));
}

TEST(Link, AnyTextAndAnySettingsComeBackAndStayInert) {
  std::mt19937 random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp): repeatable on purpose.
  for (int round = 0; round < 200; ++round) {
    Link link;
    for (int i = 0; i < 20; ++i) link.sources.sky += static_cast<char>(random());
    Settings settings;
    for (const SettingInfo& info : settingsTable()) {
      if (random() % 4 == 0) info.set(settings, random() % 2 == 0 ? info.min : info.max);
    }
    link.settings = changedSettings(settings);

    const std::string query = linkQuery(link);
    EXPECT_EQ(query.find_first_of("<>\"' #?"), std::string::npos) << query;
    const Result<Link> back = parseLink(query);
    ASSERT_TRUE(back) << back.error().message;
    EXPECT_EQ(back->sources, link.sources);
    EXPECT_EQ(back->settings, link.settings);
  }
}

}  // namespace
}  // namespace mirrorball
