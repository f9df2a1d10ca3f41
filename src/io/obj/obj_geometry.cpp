#include "io/obj/obj_geometry.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <ios>
#include <istream>
#include <map>
#include <optional>
#include <span>
#include <streambuf>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/color.hpp"
#include "io/files/limits.hpp"
#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/obj/obj_origin.hpp"
#include "io/obj/obj_statements.hpp"
#include "io/obj/obj_syntax.hpp"
#include "io/obj/triangulation.hpp"

namespace mirrorball {
namespace {

/// Beyond this, areas and distances overflow a float.
constexpr float kLargestCoordinate = 1e15F;
/// Stands for a vertex without a colour, in a file where others have one.
constexpr float kNoColor = -1;

bool isUsable(const vec3& vector) {
  return glm::all(glm::lessThan(glm::abs(vector), vec3(kLargestCoordinate)));
}

/// The "#" in "-1.#IND", an old way to write NaN, starts no comment.
std::string_view withoutComment(std::string_view text) {
  const std::size_t hash = text.find('#');
  return hash == std::string_view::npos || text.substr(0, hash).ends_with('.')
             ? text
             : text.substr(0, hash);
}

struct Counts {
  std::size_t positions = 0;
  std::size_t uvs = 0;
  std::size_t normals = 0;
  std::size_t triangles = 0;

  bool operator==(const Counts&) const = default;
};

/// The first pass.
class Counter {
 public:
  explicit Counter(const std::string& path) : path_(path) {}

  // A browser optimises a wasm function only between calls, so this must stay one that returns.
  [[gnu::noinline]] Result<> readPiece(ObjStatements& statements) {
    while (statements.hasNext()) {
      const auto [keyword, arguments, line] = statements.next();
      if (keyword == "v") ++counts.positions;
      if (keyword == "vt") ++counts.uvs;
      if (keyword == "vn") ++counts.normals;
      if (keyword == "f") {
        const std::size_t corners = countWordsAfterBlanks(withoutComment(arguments));
        if (corners > 2) counts.triangles += corners - 2;
      }
    }
    if (counts.triangles <= kMaxTriangles) return {};
    return errorIn(path_, "more than the limit of 10 million triangles");
  }

  Counts counts;

 private:
  const std::string& path_;
};

/// The second pass. tinyobjloader reads this as a stream of the v, vt, vn and f statements that
/// have been checked, and calls back with what it has parsed.
class GeometryReader : private std::streambuf {
 public:
  GeometryReader(const std::string& path, const Counts& total) : path_(path), total_(total) {
    geometry_.positions.reserve(total.positions);
    geometry_.uvs.reserve(total.uvs);
    geometry_.normals.reserve(total.normals);
    geometry_.positionAt.reserve(3 * total.triangles);
    if (total.uvs > 0) geometry_.uvAt.reserve(3 * total.triangles);
    if (total.normals > 0) geometry_.normalAt.reserve(3 * total.triangles);

    callbacks_.vertex_color_cb = [](void* self, float x, float y, float z, float r, float g,
                                    float b, bool colored) {
      static_cast<GeometryReader*>(self)->addPosition({x, y, z}, {r, g, b}, colored);
    };
    callbacks_.texcoord_cb = [](void* self, float u, float v, float) {
      static_cast<GeometryReader*>(self)->addUv({u, v});
    };
    callbacks_.normal_cb = [](void* self, float x, float y, float z) {
      static_cast<GeometryReader*>(self)->addNormal({x, y, z});
    };
    callbacks_.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      static_cast<GeometryReader*>(self)->addFace({corners, static_cast<std::size_t>(count)});
    };
  }

  [[gnu::noinline]] Result<> readPiece(ObjStatements& statements) {
    statements_ = &statements;
    std::istream stream(this);
    stream.exceptions(std::ios::badbit);  // Or it would swallow a failure to allocate.
    tinyobj::LoadObjWithCallback(stream, callbacks_, this);
    if (fault_) return errorIn(path_ + ":" + std::to_string(line_), *fault_);
    return {};
  }

  Result<ObjGeometry> finish() {
    // The indices were checked against the first pass's counts.
    if (total_ != Counts{geometry_.positions.size(), geometry_.uvs.size(), geometry_.normals.size(),
                         geometry_.positionAt.size() / 3}) {
      return errorIn(path_, "it changed while it was being read");
    }
    if (total_.triangles == 0) {
      return errorIn(path_, total_.positions == 0
                                ? "not an OBJ model: it has no vertices and no triangles"
                                : "it has no faces, so no triangles to draw: only points or lines");
    }
    endRun();
    if (!geometry_.colors.empty()) makeColorsLinear();
    return std::move(geometry_);
  }

  /// The faces of more than three corners.
  std::vector<Fan> fans;

 private:
  /// A corner's places in the geometry's arrays.
  struct Corner {
    std::uint32_t position = 0;
    std::uint32_t uv = kNoIndex;
    std::uint32_t normal = kNoIndex;
  };

  /// The stream asks for more. It gets one statement at a time, so `line_` is that of any fault.
  int_type underflow() override {
    text_.clear();
    while (text_.empty() && !fault_ && statements_->hasNext()) read(statements_->next());
    if (text_.empty() || fault_) return traits_type::eof();
    text_ += '\n';
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return traits_type::to_int_type(text_.front());
  }

  void read(const ObjStatement& statement) {
    const auto& [keyword, arguments, line] = statement;
    line_ = line;
    const std::string_view words = withoutComment(arguments);
    if (keyword == "f") return checkFace(keyword, words);
    if (keyword == "v" || keyword == "vn" || keyword == "vt") return checkNumbers(keyword, words);
    // tinyobjloader drops or garbles the rest. A name may hold a "#".
    if (keyword == "mtllib") geometry_.libraries.emplace_back(trimmed(arguments));
    if (keyword == "usemtl") useMaterial(std::string(trimmed(arguments)));
    if (keyword == "s") useSmoothing(trimmed(words));
  }

  void checkFace(std::string_view keyword, std::string_view words) {
    if (isCutShort(words)) fail("the file is truncated");
    if (!areCorners(words)) fail("a face's indices must be whole numbers");
    if (hasHugeNumber(words)) fail("an index is out of range");
    passOn(keyword, words);
  }

  void checkNumbers(std::string_view keyword, std::string_view words) {
    const std::size_t count = countWordsAfterBlanks(words);
    if (count >= (keyword == "vt" ? 1U : 3U) && areNumbers(words)) return passOn(keyword, words);
    if (words.contains(',')) fail("numbers need a decimal point, not a comma");
    if (keyword == "v") {
      fail(isCutShort(words) ? "the file is truncated" : "a vertex needs three numbers");
    }
    if (count == 0) fail("numbers are missing");
    // Exporters write "nan" or "-1.#IND" where they had no uv or normal. A normal is made later.
    text_ = keyword == "vt" ? "vt 0 0" : "vn 0 0 0";
  }

  bool isCutShort(std::string_view words) const {
    const bool isLast = !statements_->hasNext() && !statements_->hasNextPiece();
    return isLast && countWordsAfterBlanks(words) < 3;
  }

  void passOn(std::string_view keyword, std::string_view words) {
    text_.assign(keyword).append(words);
  }

  void fail(std::string cause) {
    if (!fault_) fault_ = std::move(cause);
  }

  void addPosition(const vec3& position, const vec3& color, bool colored) {
    if (!isUsable(position)) fail("a vertex lies impossibly far away");
    if (colored && isUsable(color)) {
      geometry_.colors.resize(geometry_.positions.size(), vec3(kNoColor));
      geometry_.colors.push_back(glm::max(color, 0.F));
    }
    geometry_.positions.push_back(position);
  }

  void addUv(const vec2& uv) { geometry_.uvs.push_back(isUsable({uv, 0}) ? uv : vec2(0)); }

  void addNormal(const vec3& normal) {
    const bool usable = isUsable(normal) && glm::dot(normal, normal) > 1e-30F;
    geometry_.normals.push_back(usable ? glm::normalize(normal) : vec3(0));
  }

  /// As a fan for now: its shape is known only once all the vertices have been read.
  void addFace(std::span<const tinyobj::index_t> written) {
    if (written.size() < 3) return;  // Some exporters write edges so.
    if (written.size() > 3) {
      fans.push_back({static_cast<std::uint32_t>(geometry_.positionAt.size()),
                      static_cast<std::uint32_t>(written.size())});
    }
    const Corner first = resolve(written[0]);
    Corner previous = resolve(written[1]);
    for (std::size_t side = 2; side < written.size(); ++side) {
      const Corner next = resolve(written[side]);
      for (const Corner& corner : {first, previous, next}) {
        geometry_.positionAt.push_back(corner.position);
        if (total_.uvs > 0) geometry_.uvAt.push_back(corner.uv);
        if (total_.normals > 0) geometry_.normalAt.push_back(corner.normal);
      }
      previous = next;
    }
  }

  /// As written, 1 is the first of its kind, -1 the latest and 0 none.
  Corner resolve(const tinyobj::index_t& written) {
    Corner corner{
        resolve(written.vertex_index, geometry_.positions.size(), total_.positions, "vertex")};
    // Where a file has no uvs or no normals at all, exporters still write indices for them.
    if (written.texcoord_index != 0 && total_.uvs > 0) {
      corner.uv = resolve(written.texcoord_index, geometry_.uvs.size(), total_.uvs, "texture");
    }
    if (written.normal_index != 0 && total_.normals > 0) {
      corner.normal =
          resolve(written.normal_index, geometry_.normals.size(), total_.normals, "normal");
    }
    return corner;
  }

  std::uint32_t resolve(int index, std::size_t soFar, std::size_t total, const char* kind) {
    const std::int64_t at = index < 0 ? static_cast<std::int64_t>(soFar) + index : index - 1;
    if (at < 0 || at >= static_cast<std::int64_t>(total)) {
      failOutOfRange(kind, index, index < 0 ? soFar : total);
    }
    return static_cast<std::uint32_t>(at);
  }

  // Kept apart so that `resolve` is small enough to inline.
  [[gnu::noinline]] void failOutOfRange(const char* kind, int index, std::size_t count) {
    fail("the " + std::string(kind) + " index " + std::to_string(index) +
         " is out of range: there are " + std::to_string(count));
  }

  void endRun() {
    run_.first = run_.end;
    run_.end = geometry_.positionAt.size() / 3;
    if (run_.end > run_.first) geometry_.runs.push_back(run_);
  }

  void useMaterial(const std::string& name) {
    endRun();
    const auto [entry, isNew] = materials_.try_emplace(name, materials_.size());
    if (isNew) geometry_.materialNames.push_back(name);
    run_.material = entry->second;
  }

  void useSmoothing(std::string_view group) {
    endRun();
    run_.smoothing = group == "on" ? 1 : kFlat;
    std::from_chars(group.data(), group.data() + group.size(), run_.smoothing);
  }

  void makeColorsLinear() {
    float brightest = 0;
    for (const vec3& color : geometry_.colors) brightest = std::max(brightest, maxComponent(color));
    const float white = brightest > 1.5F ? 255 : 1;
    geometry_.colors.resize(geometry_.positions.size(), vec3(kNoColor));
    for (vec3& color : geometry_.colors) {
      const vec3 srgb = color.r == kNoColor ? vec3(1) : glm::min(color / white, 1.F);
      color = {linearFromSrgb(srgb.r), linearFromSrgb(srgb.g), linearFromSrgb(srgb.b)};
    }
  }

  const std::string& path_;
  Counts total_;
  tinyobj::callback_t callbacks_;
  ObjStatements* statements_ = nullptr;
  std::string text_;  ///< The statement that tinyobjloader is reading.
  std::size_t line_ = 0;
  std::optional<std::string> fault_;
  ObjGeometry geometry_;
  std::map<std::string, std::size_t> materials_{{"", 0}};
  TriangleRun run_;
};

/// Takes `pass` through the whole file, while the progress goes from `from` to `to`.
template <typename Pass>
Result<> runPass(Pass& pass, const std::string& path, OpenFile& file, const Progress& progress,
                 float from, float to) {
  constexpr float kReportEvery = 0.02F;
  float nextReport = from;
  for (ObjStatements statements(path, file); statements.hasNextPiece();) {
    if (const float share = glm::mix(from, to, statements.share()); share >= nextReport) {
      if (Result<> going = report(progress, path, share); !going) return going;
      nextReport = share + kReportEvery;
    }
    if (Result<> read = statements.readNextPiece(); !read) return read;
    if (Result<> read = pass.readPiece(statements); !read) return read;
  }
  return {};
}

}  // namespace

Result<ObjGeometry> parseObj(const std::string& path, OpenFile& file, const Progress& progress) {
  if (file.size() == 0) return errorIn(path, "the file is empty");
  Counter counter(path);
  if (Result<> done = runPass(counter, path, file, progress, 0, 0.2F); !done)
    return failure(done.error());
  GeometryReader reader(path, counter.counts);
  if (Result<> done = runPass(reader, path, file, progress, 0.2F, 0.9F); !done)
    return failure(done.error());
  Result<ObjGeometry> geometry = reader.finish();
  if (!geometry) return geometry;
  if (const std::optional<vec3> origin = farOrigin(*geometry)) {
    geometry->origin = *origin;
    OffsetReader offsets(path, *geometry);
    if (Result<> done = runPass(offsets, path, file, progress, 0.9F, 0.95F); !done)
      return failure(done.error());
  }
  for (const Fan& fan : reader.fans) retriangulate(*geometry, fan);
  return geometry;
}

}  // namespace mirrorball
