#include "io/obj_outline.hpp"

#include <algorithm>
#include <array>

#include "io/limits.hpp"
#include "io/paths.hpp"

namespace mirrorball {
namespace {

/// Progress is reported between sections.
constexpr std::size_t kLongestSection = std::size_t{1} << 20U;

/// What a byte can be, as bits. kWord is 1 so that it can be counted.
enum Trait : std::uint8_t {
  kWord = 1,
  kNotNumber = 2,
  kNotIndex = 4,
  kUnusual = 8,
  kLineEnd = 16,
  kPoint = 32
};

constexpr std::array<std::uint8_t, 256> kTraits = [] {
  std::array<std::uint8_t, 256> traits{};
  const auto set = [&](std::string_view bytes, int value) {
    for (const char byte : bytes) {
      traits[static_cast<unsigned char>(byte)] = static_cast<std::uint8_t>(value);
    }
  };
  traits.fill(kWord | kNotNumber | kNotIndex);
  set("0123456789+-", kWord);
  set("eE", kWord | kNotIndex);
  set(".", kWord | kNotIndex | kPoint);
  set("/", kWord | kNotNumber);
  set("#\\,", kWord | kNotNumber | kNotIndex | kUnusual);
  set(" \t", 0);
  set("\r\n", kLineEnd);
  return traits;
}();

unsigned traitsOf(char byte) { return kTraits[static_cast<unsigned char>(byte)]; }

struct Line {
  std::string_view keyword;
  std::string_view arguments;
  std::size_t words = 0;  ///< Of the arguments.
  unsigned traits = 0;    ///< Of all their bytes.
};

/// Takes a line and its ending from `text`. This loop sees every byte of the file.
Line takeStatement(std::string_view& text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  while (at < end && traitsOf(*at) == 0) ++at;
  const char* const keyword = at;
  while (at < end && (traitsOf(*at) & kWord) != 0) ++at;
  const char* const arguments = at;
  std::size_t words = 0;
  unsigned all = 0;
  for (unsigned before = 0; at < end; ++at) {
    const unsigned traits = traitsOf(*at);
    if (traits == kLineEnd) break;
    words += traits & ~before & kWord;
    all |= traits | ((traits & before & kPoint) != 0 ? kNotNumber : 0);
    before = traits == 0 ? 0 : before | traits;  // Of the word so far.
  }
  const Line line{{keyword, arguments}, {arguments, at}, words, all};
  if (at < end && *at == '\r') ++at;
  if (at < end && *at == '\n') ++at;
  text = {at, end};
  return line;
}

/// Numbers hold no "f", so this skips from face to face far faster than reading each line would.
bool hasTooManyFaceLines(std::string_view text) {
  constexpr std::size_t kShortestFace = 8;
  if (text.size() < kShortestFace * kMaxTriangles) return false;
  std::size_t faces = 0;
  for (std::size_t at = text.find('f', 1); at < text.size() - 1; at = text.find('f', at + 1)) {
    if (text[at - 1] == '\n' && text[at + 1] == ' ' && ++faces > kMaxTriangles) return true;
  }
  return false;
}

class Outliner {
 public:
  Outliner(const std::string& path, std::string_view text) : path_(path), rest_(text) {}

  Result<ObjOutline> run() && {
    if (hasTooManyFaceLines(rest_)) return tooManyTriangles();
    while (!rest_.empty()) {
      const char* const start = rest_.data();
      firstLine_ = ++lineNumber_;
      Line line = takeStatement(rest_);
      std::string_view whole(start, rest_.data());
      if (line.keyword.starts_with('#')) continue;
      if ((line.traits & kUnusual) != 0) {
        std::string_view clean = whole = cleaned(line);
        line = takeStatement(clean);
      }
      if (const char* fault = add(line, whole)) return errorAtLine(path_, firstLine_, fault);
      if (outline_.triangles > kMaxTriangles) return tooManyTriangles();
    }
    return std::move(outline_);
  }

 private:
  Error tooManyTriangles() const {
    return errorIn(path_, "more than the limit of 10 million triangles");
  }

  /// Joins continued lines and drops a trailing comment.
  std::string_view cleaned(const Line& line) {
    std::string_view text =
        trimmed({line.keyword.data(), line.keyword.size() + line.arguments.size()});
    if (text.ends_with('\\')) {
      std::string& joined = outline_.joinedLines.emplace_back(text);
      while (joined.ends_with('\\')) {
        joined.back() = ' ';
        joined += trimmed(takeLine(rest_));
        ++lineNumber_;
      }
      text = joined;
    }
    const bool isName = line.keyword == "usemtl" || line.keyword == "mtllib";
    return isName ? text : text.substr(0, text.find('#'));
  }

  /// Gives the fault, if the line has one.
  const char* add(const Line& line, std::string_view whole) {
    const bool hasComma = (line.traits & kUnusual) != 0;
    if (line.keyword == "v") {
      if (hasComma) return "numbers need a decimal point, not a comma";
      if (line.words < 3 && rest_.empty()) return "the file is truncated";
      if (line.words < 3 || (line.traits & kNotNumber) != 0) return "a vertex needs three numbers";
      ++outline_.positions;
    } else if (line.keyword == "f") {
      if (line.words < 3 && rest_.empty()) return "the file is truncated";
      if ((line.traits & kNotIndex) != 0) return "a face's indices must be whole numbers";
      if (line.words < 3) return nullptr;  // Some exporters write edges so.
      outline_.triangles += line.words - 2;
    } else if (line.keyword == "vt" || line.keyword == "vn") {
      // Exporters write "nan" here. It is read as 0, and such a normal is made again.
      if (hasComma) return "numbers need a decimal point, not a comma";
      if (line.words == 0) return "numbers are missing";
      ++(line.keyword == "vt" ? outline_.uvs : outline_.normals);
    } else {
      addStatement(line);
      return nullptr;
    }
    addGeometry(whole);
    return nullptr;
  }

  void addStatement(const Line& line) {
    const auto add = [&](ObjSection::Kind kind) {
      outline_.sections.push_back({kind, trimmed(line.arguments), firstLine_});
    };
    if (line.keyword == "mtllib") add(ObjSection::Kind::Library);
    if (line.keyword == "usemtl") add(ObjSection::Kind::Material);
    if (line.keyword == "s") add(ObjSection::Kind::Smoothing);
  }

  void addGeometry(std::string_view whole) {
    if (!outline_.sections.empty()) {
      ObjSection& last = outline_.sections.back();
      if (last.kind == ObjSection::Kind::Geometry && last.text.size() < kLongestSection &&
          last.text.data() + last.text.size() == whole.data()) {
        last.text = {last.text.data(), last.text.size() + whole.size()};
        return;
      }
    }
    outline_.sections.push_back({ObjSection::Kind::Geometry, whole, firstLine_});
  }

  const std::string& path_;
  std::string_view rest_;
  std::size_t lineNumber_ = 0;
  std::size_t firstLine_ = 0;
  ObjOutline outline_;
};

}  // namespace

Error errorAtLine(const std::string& path, std::size_t line, std::string_view cause) {
  return errorIn(path + ":" + std::to_string(line), cause);
}

Result<std::string_view> plainText(const std::string& path, std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 4096);
  const bool alternatesZeros = start.size() >= 4 && (start[0] == 0) == (start[2] == 0) &&
                               (start[1] == 0) == (start[3] == 0) &&
                               (start[0] == 0) != (start[1] == 0);
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") || alternatesZeros) {
    return errorIn(path, "the text is UTF-16; save it as UTF-8");
  }
  if (start.find('\0') != std::string_view::npos) return errorIn(path, "not a text file");
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return bytes;
}

Result<ObjOutline> outlineObj(const std::string& path, std::string_view text) {
  return Outliner(path, text).run();
}

}  // namespace mirrorball
