#include "io/obj_geometry.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <istream>
#include <map>
#include <optional>
#include <span>

#include "core/color.hpp"
#include "io/obj_outline.hpp"
#include "io/paths.hpp"

#include "io/triangulation.hpp"

namespace mirrorball {
namespace {

/// Beyond this, areas and distances overflow a float.
constexpr float kLargestCoordinate = 1e15F;

bool isUsable(vec3 vector) {
  return glm::all(glm::lessThan(glm::abs(vector), vec3(kLargestCoordinate)));
}

/// Text in memory as a stream, without a copy.
class TextBuffer : public std::streambuf {
 public:
  void show(std::string_view text) {
    char* first = const_cast<char*>(text.data());  // A stream buffer that only reads never writes.
    setg(first, first, first + text.size());
  }
  std::string_view consumed() const { return {eback(), gptr()}; }
};

/// Takes in what tinyobjloader parses, a statement at a time.
class GeometryReader {
 public:
  GeometryReader(const std::string& path, const ObjOutline& outline)
      : path_(path), outline_(outline) {
    geometry_.positions.reserve(outline.positions);
    geometry_.uvs.reserve(outline.uvs);
    geometry_.normals.reserve(outline.normals);
    geometry_.positionAt.reserve(3 * outline.triangles);
    if (outline.uvs > 0) geometry_.uvAt.reserve(3 * outline.triangles);
    if (outline.normals > 0) geometry_.normalAt.reserve(3 * outline.triangles);

    callbacks_.vertex_color_cb = [](void* self, float x, float y, float z, float r, float g,
                                    float b, bool colored) {
      static_cast<GeometryReader*>(self)->addVertex({x, y, z}, {r, g, b}, colored);
    };
    callbacks_.texcoord_cb = [](void* self, float u, float v, float) {
      static_cast<GeometryReader*>(self)->geometry_.uvs.push_back(isUsable({u, v, 0}) ? vec2(u, v)
                                                                                      : vec2(0));
    };
    callbacks_.normal_cb = [](void* self, float x, float y, float z) {
      const vec3 normal(x, y, z);
      const bool usable = isUsable(normal) && glm::dot(normal, normal) > 1e-30F;
      static_cast<GeometryReader*>(self)->geometry_.normals.push_back(
          usable ? glm::normalize(normal) : vec3(0));
    };
    callbacks_.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      static_cast<GeometryReader*>(self)->addFace({corners, static_cast<std::size_t>(count)});
    };
  }

  Result<> read(const ObjSection& section) {
    switch (section.kind) {
      case ObjSection::Kind::Geometry: readGeometry(section); break;
      case ObjSection::Kind::Library: geometry_.libraries.emplace_back(section.text); break;
      case ObjSection::Kind::Material: {
        const auto [entry, isNew] = materials_.try_emplace(section.text, materials_.size());
        if (isNew) geometry_.materialNames.emplace_back(section.text);
        run_.material = entry->second;
        break;
      }
      case ObjSection::Kind::Smoothing:
        run_.smoothing = section.text == "on" ? 1 : kFlat;
        std::from_chars(section.text.data(), section.text.data() + section.text.size(),
                        run_.smoothing);
        break;
    }
    if (error_) return *error_;
    return {};
  }

  ObjGeometry finish() && {
    for (const Fan& fan : fans_) retriangulate(geometry_, fan);
    float brightest = 0;
    for (const vec3& color : geometry_.colors) brightest = std::max(brightest, maxComponent(color));
    const float white = brightest > 1.5F ? 255 : 1;
    if (!geometry_.colors.empty()) geometry_.colors.resize(geometry_.positions.size(), vec3(-1));
    for (vec3& color : geometry_.colors) {
      const vec3 srgb = color.r < 0 ? vec3(1) : glm::min(color / white, 1.F);
      color = {linearFromSrgb(srgb.r), linearFromSrgb(srgb.g), linearFromSrgb(srgb.b)};
    }
    return std::move(geometry_);
  }

 private:
  // A browser optimises a wasm function only between calls, so this must stay one that returns.
  [[gnu::noinline]] void readGeometry(const ObjSection& section) {
    firstLine_ = section.firstLine;
    buffer_.show(section.text);
    stream_.clear();
    tinyobj::LoadObjWithCallback(stream_, callbacks_, this);
    run_.first = run_.end;
    run_.end = geometry_.positionAt.size() / 3;
    if (run_.end > run_.first) geometry_.runs.push_back(run_);
  }

  void fail(const std::string& cause) {
    if (error_) return;
    std::size_t line = firstLine_ - 1;
    for (std::string_view text = buffer_.consumed(); !text.empty(); takeLine(text)) ++line;
    error_ = errorAtLine(path_, line, cause);
  }

  void addVertex(vec3 position, vec3 color, bool colored) {
    if (!isUsable(position)) fail("a vertex lies impossibly far away");
    if (colored && isUsable(color)) {
      geometry_.colors.resize(geometry_.positions.size(), vec3(-1));  // -1 stands for none.
      geometry_.colors.push_back(glm::max(color, 0.F));
    }
    geometry_.positions.push_back(position);
  }

  /// Indices count from 1, or back from the latest if negative.
  std::uint32_t resolved(int index, std::size_t soFar, std::size_t total, const char* kind) {
    const std::int64_t at = index > 0 ? index - 1 : static_cast<std::int64_t>(soFar) + index;
    if (index != 0 && at >= 0 && at < static_cast<std::int64_t>(total)) {
      return static_cast<std::uint32_t>(at);
    }
    fail("the " + std::string(kind) + " index " + std::to_string(index) +
         " is out of range: there are " + std::to_string(index < 0 ? soFar : total));
    return 0;
  }

  void addCorner(const tinyobj::index_t& corner) {
    ObjGeometry& to = geometry_;
    to.positionAt.push_back(
        resolved(corner.vertex_index, to.positions.size(), outline_.positions, "vertex"));
    // Where a file has no uvs or no normals at all, exporters still write indices for them.
    if (outline_.uvs > 0) {
      const int index = corner.texcoord_index;
      to.uvAt.push_back(index == 0 ? kNoIndex
                                   : resolved(index, to.uvs.size(), outline_.uvs, "texture"));
    }
    if (outline_.normals > 0) {
      const int index = corner.normal_index;
      to.normalAt.push_back(
          index == 0 ? kNoIndex : resolved(index, to.normals.size(), outline_.normals, "normal"));
    }
  }

  /// As a fan for now: its shape is known only once all the vertices have been read.
  void addFace(std::span<const tinyobj::index_t> corners) {
    if (corners.size() > 3) {
      fans_.push_back({static_cast<std::uint32_t>(geometry_.positionAt.size()),
                       static_cast<std::uint32_t>(corners.size())});
    }
    for (std::size_t last = 2; last < corners.size(); ++last) {
      addCorner(corners[0]);
      addCorner(corners[last - 1]);
      addCorner(corners[last]);
    }
  }

  const std::string& path_;
  const ObjOutline& outline_;
  tinyobj::callback_t callbacks_;
  TextBuffer buffer_;
  std::istream stream_{&buffer_};
  std::size_t firstLine_ = 1;
  std::optional<Error> error_;
  ObjGeometry geometry_;
  std::map<std::string_view, std::size_t> materials_{{"", 0}};
  TriangleRun run_;
  std::vector<Fan> fans_;
};

}  // namespace

Result<ObjGeometry> parseObj(const std::string& path, std::string_view bytes,
                             const Progress& progress) {
  if (bytes.empty()) return errorIn(path, "the file is empty");
  const Result<std::string_view> text = plainText(path, bytes);
  if (!text) return text.error();
  const Result<ObjOutline> outline = outlineObj(path, *text);
  if (!outline) return outline.error();
  if (outline->triangles == 0) {
    return errorIn(path, outline->positions == 0
                             ? "not an OBJ model: it has no vertices and no triangles"
                             : "it has no faces, so no triangles to draw: only points or lines");
  }
  GeometryReader reader(path, *outline);
  std::size_t done = 0;
  std::size_t reported = 0;
  for (const ObjSection& section : outline->sections) {
    if (const Result<> read = reader.read(section); !read) return read.error();
    done += section.text.size();
    if (done - reported < text->size() / 50) continue;
    reported = done;
    const float share = 0.1F + 0.8F * static_cast<float>(done) / static_cast<float>(text->size());
    if (const Result<> going = report(progress, path, share); !going) return going.error();
  }
  return std::move(reader).finish();
}

}  // namespace mirrorball
