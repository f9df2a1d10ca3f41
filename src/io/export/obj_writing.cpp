#include "io/export/obj_writing.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/color.hpp"

namespace mirrorball {
namespace {

/// Writes `origin + offset` so that the offset reads back as the same float. Nearly every number in
/// a model has six decimals or fewer, and those are written far faster and shorter as whole
/// millionths than through printf.
void addNumber(std::string& text, float offset, double origin = 0) {
  const double number = origin + offset;
  const double millionths = std::round(number * 1e6);
  if (std::abs(millionths) < 1e15 && static_cast<float>(millionths / 1e6 - origin) == offset) {
    const auto whole = static_cast<std::int64_t>(std::abs(millionths));
    std::string decimals = std::to_string(1'000'000 + whole % 1'000'000).replace(0, 1, ".");
    decimals.erase(decimals.find_last_not_of(".0") + 1);
    text.append(number < 0 ? "-" : "").append(std::to_string(whole / 1'000'000)).append(decimals);
  } else {
    std::array<char, 32> digits{};
    text.append(digits.data(),
                std::snprintf(digits.data(), digits.size(), "%.*g", origin == 0 ? 9 : 17, number));
  }
}

void addLine(std::string& text, std::string_view keyword, std::initializer_list<float> numbers) {
  text += keyword;
  for (const float number : numbers) addNumber(text += ' ', number);
  text += '\n';
}

void addLine(std::string& text, std::string_view keyword, vec3 v) {
  addLine(text, keyword, {v.x, v.y, v.z});
}

void addVertices(std::string& text, const Mesh& mesh, glm::dvec3 origin) {
  for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
    text += 'v';
    for (int axis = 0; axis < 3; ++axis) {
      addNumber(text += ' ', mesh.positions[vertex][axis], origin[axis]);
    }
    for (int channel = 0; channel < 3 && !mesh.colors.empty(); ++channel) {
      addNumber(text += ' ', srgbFromLinear(mesh.colors[vertex][channel]));
    }
    text += '\n';
    addLine(text, "vn", mesh.normals[vertex]);
    if (!mesh.uvs.empty()) addLine(text, "vt", {mesh.uvs[vertex].x, mesh.uvs[vertex].y});
  }
}

/// The inverse of the conversion in mtl.cpp.
void addMaterial(std::string& text, const Material& material) {
  const bool mirror = material.type == MaterialType::Mirror;
  addLine(text, "Kd", mirror ? vec3(0) : material.color);
  addLine(text, "Ke", material.emissive);
  addLine(text, "Pr", {material.roughness});
  if (material.type == MaterialType::Glass) {
    text += "illum 7\nd 0.1\n";
    addLine(text, "Ni", {material.ior});
  } else if (mirror || material.type == MaterialType::Phong) {
    text += "illum 3\n";
    addLine(text, "Ks", mirror ? material.color : vec3(material.reflectivity));
  } else {
    addLine(text, "Pm", {material.metallic});
  }
  if (material.alphaMode == AlphaMode::Blend && material.type != MaterialType::Glass) {
    addLine(text, "d", {material.opacity});
    addLine(text, "Tr", {1 - material.opacity});
  }
  constexpr std::array<const char*, 6> kKeys{"map_Kd", "norm",   "map_Pm",
                                             "map_Pr", "map_ao", "map_Ke"};
  for (const auto& [map, texture] : material.maps) {
    if (map > Map::Emissive) continue;
    if (map == Map::Color && material.uvScale != vec2(1)) {
      addLine(text, "map_Kd -s", vec3(material.uvScale, 1));
      text.pop_back();
    } else {
      text += kKeys[static_cast<std::size_t>(map)];
    }
    text.append(" ").append(texture.source).push_back('\n');
  }
}

}  // namespace

std::string writeObj(const Model& model, const std::string& libraryName) {
  std::string text = "mtllib " + libraryName + "\n";
  std::size_t first = 1;
  for (const ModelPart& part : model.parts) {
    const Mesh& mesh = *part.mesh;
    text.append("usemtl ").append(part.materialName).push_back('\n');
    const int node = part.placements[0].node;
    addVertices(text, mesh, node < 0 ? glm::dvec3(0) : model.nodes[node].transform.translation);
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
      const std::string index = std::to_string(first + mesh.indices[corner]);
      text.append(corner % 3 == 0 ? "f " : " ").append(index).append("/");
      text.append(mesh.uvs.empty() ? "" : index).append("/").append(index);
      if (corner % 3 == 2) text += '\n';
    }
    first += mesh.positions.size();
  }
  return text;
}

std::string writeMtl(const Model& model) {
  std::string text;
  for (const ModelPart& part : model.parts) {
    text.append("newmtl ").append(part.materialName).push_back('\n');
    addMaterial(text, part.material);
  }
  return text;
}

}  // namespace mirrorball
