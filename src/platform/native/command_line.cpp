#include "platform/native/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <exception>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/course.hpp"
#include "io/files/paths.hpp"
#include "platform/native/bake_command.hpp"
#include "platform/native/bench_command.hpp"
#include "platform/native/convert_command.hpp"
#include "platform/native/grade_command.hpp"
#include "platform/native/info_command.hpp"
#include "platform/native/render_command.hpp"
#include "platform/native/settings_reference.hpp"
#include "platform/native/terminal.hpp"
#include "platform/native/window.hpp"

namespace mirrorball {
namespace {

constexpr int kDone = 0;
constexpr int kFailed = 1;
constexpr int kBadUsage = 2;
constexpr int kLargestSide = 16384;

/// The arguments as they were typed.
struct Arguments {
  std::vector<std::string> files;
  std::string input;
  std::string output;
  std::string lesson;
  std::string link;
  std::vector<std::string> settings;
  std::string size;
  std::optional<double> time;
  int frames = 0;
  double framesPerSecond = 30;
  bool orbit = false;
  bool json = false;
  std::string layout;
  std::string format;
  int skySize = 0;
  std::string course;
  bool diagram = false;
  GradeOptions grade;
};

/// The same, checked.
struct Request {
  Startup startup;
  Settings settings;
  std::optional<ivec2> size;
};

void addSettings(CLI::App& command, Arguments& arguments) {
  command
      .add_option("--set", arguments.settings, "Change a setting; `mirrorball settings` lists them")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void addDemo(CLI::App& command, Arguments& arguments, const std::string& defaultSize) {
  command.add_option("FILE", arguments.files, "A scene, sky or model, or a built-in one's name")
      ->type_name("");
  command.add_option("--lesson", arguments.lesson, "A lesson's name, or its file")
      ->type_name("NAME");
  addSettings(command, arguments);
  command.add_option("--link", arguments.link, "Start from a copied link")->type_name("URL");
  command.add_option("--size", arguments.size, "Width and height; " + defaultSize + " by default")
      ->type_name("WxH");
  command.add_option("--time", arguments.time, "Scene time")->type_name("SECONDS");
}

void describeCommands(CLI::App& program, Arguments& arguments) {
  program.set_version_flag("--version", "mirrorball " MIRRORBALL_VERSION);
  program.require_subcommand(0, 1);
  program.footer("With no subcommand it opens the window.");
  addDemo(program, arguments, "1440x900");
  program.add_option("--course", arguments.course, "A file that lists your own lessons")
      ->type_name("FILE");

  CLI::App& render = *program.add_subcommand("render", "Write a picture, without a display");
  addDemo(render, arguments, "1280x720");
  render.add_option("-o,--output", arguments.output, "A .png, .hdr or .pfm file")
      ->type_name("OUT")
      ->required();
  render.add_option("--frames", arguments.frames, "Write a sequence: OUT_0000.png and on")
      ->check(CLI::Range(1, 100000));
  render.add_option("--fps", arguments.framesPerSecond, "The sequence's frame rate; 30 by default");
  render.add_flag("--diagram", arguments.diagram, "Draw the diagram over it, for a slide");

  CLI::App& info = *program.add_subcommand("info", "Describe a sky, model or scene");
  info.add_option("FILE", arguments.input, "The file or folder")->type_name("")->required();
  info.add_flag("--json", arguments.json, "Print JSON");
  addSettings(info, arguments);

  CLI::App& convert = *program.add_subcommand("convert", "Write a sky in another layout");
  convert.add_option("IN", arguments.input, "The sky")->type_name("")->required();
  convert.add_option("-o,--output", arguments.output, "A file or, for faces, a folder")
      ->type_name("OUT")
      ->required();
  convert.add_option("--to", arguments.layout, "equirect, faces, cross or spheremap")
      ->type_name("LAYOUT")
      ->required();
  convert.add_option("--size", arguments.skySize, "The picture's width, or a face's")
      ->check(CLI::Range(1, kLargestSide));
  addSettings(convert, arguments);

  CLI::App& bake = *program.add_subcommand("bake", "Write a sky's image-based lighting maps");
  bake.add_option("IN", arguments.input, "The sky")->type_name("")->required();
  bake.add_option("-o,--output", arguments.output, "The folder")->type_name("DIR")->required();
  bake.add_option("--format", arguments.format, "The type of the files; hdr by default")
      ->check(CLI::IsMember({"hdr", "ktx2"}));
  bake.add_option("--size", arguments.skySize, "The width of a prefiltered face; 256 by default")
      ->check(CLI::Range(kSmallestBake, kLargestBake));
  addSettings(bake, arguments);

  CLI::App& bench = *program.add_subcommand("bench", "Time frames and passes, without a display");
  addDemo(bench, arguments, "960x540");
  bench.add_option("--frames", arguments.frames, "How many to time; 60 by default")
      ->check(CLI::Range(1, 100000));
  bench.add_flag("--orbit", arguments.orbit, "Move the camera too");
  bench.add_flag("--json", arguments.json, "Print JSON");

  CLI::App& grade = *program.add_subcommand("grade", "Mark homework by its lesson's checks");
  grade
      .add_option("HOMEWORK", arguments.grade.inputs, "Zips, folders of them, and your own lessons")
      ->type_name("")
      ->required();
  grade.add_flag("--json", arguments.json, "Print JSON");
  grade.add_option("-o,--output", arguments.grade.csv, "Write a table, and pictures beside it")
      ->type_name("OUT.csv");
  grade.add_option("--pictures", arguments.grade.pictures, "Write the pictures into this folder")
      ->type_name("DIR");
  grade.add_option("--lesson", arguments.grade.lesson, "Mark all of it by this lesson or file")
      ->type_name("NAME");
  grade.add_option("--timeout", arguments.grade.seconds, "Seconds for one file; 30 by default")
      ->check(CLI::Range(1, 3600));

  program.add_subcommand("settings", "Print every setting, as Markdown");
}

Result<ivec2> parseSize(const std::string& text) {
  ivec2 size{0};
  const char* end = text.data() + text.size();
  const char* cross = std::from_chars(text.data(), end, size.x).ptr;
  const bool whole = cross != end && (*cross == 'x' || *cross == 'X') &&
                     std::from_chars(cross + 1, end, size.y).ptr == end;
  if (whole && std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= kLargestSide) {
    return size;
  }
  return failure("--size must be like 640x360, each from 1 to 16384, not \"" + text + "\"");
}

/// A whole URL, or only its query.
std::string_view queryOf(std::string_view link) {
  link = link.substr(0, link.find('#'));
  const std::size_t mark = link.find('?');
  return mark == std::string_view::npos ? link : link.substr(mark);
}

Result<Request> checked(const Arguments& arguments) {
  std::vector<std::string> problems;
  const Result<Link> parsed = salvageLink(queryOf(arguments.link), problems);
  if (!parsed) return failure("--link: " + parsed.error().message);
  if (!problems.empty()) return failure("--link: " + problems.front());
  Request request{{arguments.files, *parsed, arguments.course}};
  Link& link = request.startup.link;

  for (const std::string& pair : arguments.settings) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string::npos) return failure("--set needs KEY=VALUE, not \"" + pair + "\"");
    link.settings.push_back({pair.substr(0, equals), pair.substr(equals + 1)});
  }
  if (const Result<> valid = applySettings(request.settings, link.settings); !valid) {
    return failure("--set: " + valid.error().message);
  }
  if (!arguments.lesson.empty()) link.lesson = arguments.lesson;
  if (!link.lesson.empty() && isBareName(link.lesson)) {
    if (const Result<> known = checkLessonName(link.lesson); !known) return failure(known.error());
  }
  if (arguments.time) link.time = arguments.time;
  if (!std::isfinite(link.time.value_or(0))) return failure("--time must be a number of seconds");
  if (!(arguments.framesPerSecond >= 1e-3)) return failure("--fps must be at least 0.001");
  if (!arguments.size.empty()) {
    const Result<ivec2> size = parseSize(arguments.size);
    if (!size) return failure(size.error());
    request.size = *size;
  }
  return request;
}

int complain(const Error& error, int status) {
  printMessage(error.message);
  return status;
}

int statusOf(const Result<>& result) {
  clearProgress();
  return result ? kDone : complain(result.error(), kFailed);
}

int print(const Result<std::string>& text) {
  clearProgress();
  if (!text) return complain(text.error(), kFailed);
  const bool written = std::fputs(text->c_str(), stdout) >= 0 && std::fflush(stdout) == 0;
  return written ? kDone : complain({"standard output cannot be written"}, kFailed);
}

/// A file that cannot be marked fails alone. The command fails only if none could be.
int printMarks(const Result<std::vector<Mark>>& marks, bool asJson) {
  if (!marks) return statusOf(failure(marks.error()));
  int status = print(asJson ? marksJson(*marks) : marksTable(*marks));
  for (const Mark& mark : *marks) {
    if (!mark.error.empty()) printMessage(mark.error);
  }
  if (std::ranges::none_of(*marks, [](const Mark& mark) { return mark.error.empty(); }))
    status = kFailed;
  return status;
}

int run(const CLI::App& program, const Arguments& arguments) {
  const Result<Request> request = checked(arguments);
  if (!request) return complain(request.error(), kBadUsage);
  const Startup& startup = request->startup;

  if (program.got_subcommand("render")) {
    const Result<ImageFileType> type = imageFileType(arguments.output);
    if (!type) return complain(type.error(), kBadUsage);
    if (arguments.diagram && *type != ImageFileType::Png)
      return complain({"--diagram needs a .png"}, kBadUsage);
    return statusOf(
        runRender(startup, {arguments.output, *type, request->size.value_or(ivec2(1280, 720)),
                            arguments.frames, arguments.framesPerSecond, arguments.diagram}));
  }
  if (program.got_subcommand("info")) {
    const TerminalProgress progress;
    return print(
        runInfo(arguments.input, arguments.json, loadOptions(request->settings, progress)));
  }
  if (program.got_subcommand("convert")) {
    const Result<SkyExport> conversion =
        conversionTo(arguments.output, arguments.layout, arguments.skySize);
    if (!conversion) return complain(conversion.error(), kBadUsage);
    const TerminalProgress progress;
    return statusOf(runConvert(arguments.input, arguments.output, *conversion,
                               loadOptions(request->settings, progress)));
  }
  if (program.got_subcommand("bake")) {
    const BakeFormat format = arguments.format == "ktx2" ? BakeFormat::Ktx2 : BakeFormat::Hdr;
    return statusOf(
        runBake({{arguments.input}, startup.link}, arguments.output, format, arguments.skySize));
  }
  if (program.got_subcommand("bench")) {
    return print(runBench(
        startup, {request->size.value_or(ivec2(960, 540)),
                  arguments.frames > 0 ? arguments.frames : 60, arguments.orbit, arguments.json}));
  }
  if (program.got_subcommand("grade")) return printMarks(runGrade(arguments.grade), arguments.json);
  if (program.got_subcommand("settings")) return print(settingsReference());
  return statusOf(runWindow(startup, request->size.value_or(ivec2(1440, 900))));
}

int parseAndRun(int argc, char** argv) {
  CLI::App program("Environment mapping, from a skybox to image-based lighting.", "mirrorball");
  Arguments arguments;
  describeCommands(program, arguments);
  try {
#ifdef _WIN32
    argv = program.ensure_utf8(argv);
#endif
    program.parse(argc, argv);
  } catch (const CLI::Success& helpOrVersion) {
    return program.exit(helpOrVersion);
  } catch (const CLI::ParseError& error) {
    return complain({std::string(error.what()) + "; see mirrorball --help"}, kBadUsage);
  }
  try {
    return run(program, arguments);
  } catch (const std::bad_alloc&) {
    const std::string& name = arguments.input.empty() ? arguments.output : arguments.input;
    return complain({(name.empty() ? "" : name + ": ") + "not enough memory"}, kFailed);
  }
}

}  // namespace

int runCommandLine(int argc, char** argv) {
  try {
    return parseAndRun(argc, argv);
  } catch (const std::exception& error) {
    return complain({error.what()}, kFailed);
  }
}

}  // namespace mirrorball
