#include "support/gltf_fixtures.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "io/gltf/draco.hpp"
#include "io/gltf/meshopt.hpp"
#include "io/image/webp.hpp"

namespace mirrorball::test {
namespace {

std::string word(std::size_t number) {
  return rawBytes<std::uint32_t>({static_cast<std::uint32_t>(number)});
}

void padToWords(std::string& bytes, char filler) {
  bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

}  // namespace

GltfBuilder::GltfBuilder() {
  accessor("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
  accessor("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1});
  accessor("VEC2", {0, 0, 1, 0, 0, 0.25F});
  set("asset", "{'version':'2.0'}").set("nodes", "[{'mesh':0}]").primitive(kTriangleAttributes);
}

std::string GltfBuilder::add(const std::string& list, const std::string& json) {
  lists_[list].push_back(json);
  return std::to_string(lists_[list].size() - 1);
}

std::string GltfBuilder::view(const std::string& bytes, const std::string& more) {
  const std::string offset = std::to_string(buffer_.size());
  padToWords(buffer_ += bytes, '\0');
  return add("bufferViews", "{'buffer':0,'byteOffset':" + offset +
                                ",'byteLength':" + std::to_string(bytes.size()) + more + "}");
}

std::string GltfBuilder::texture(const std::string& picture, const std::string& more) {
  const std::string image = add("images", "{'bufferView':" + view(picture) + "}");
  return add("textures", "{'source':" + image + more + "}");
}

GltfBuilder& GltfBuilder::set(const std::string& key, const std::string& json) {
  members_[key] = json;
  return *this;
}

GltfBuilder& GltfBuilder::primitive(const std::string& attributes, const std::string& more) {
  return set("meshes", "[{'primitives':[{'attributes':{" + attributes + "}" + more + "}]}]");
}

GltfBuilder& GltfBuilder::material(const std::string& members) {
  return set("materials", "[{" + members + "}]").primitive(kTriangleAttributes, ",'material':0");
}

std::string GltfBuilder::gltf(const std::string& bufferUri) const {
  std::map<std::string, std::string> members = members_;
  const std::string uri = bufferUri.empty() ? "" : ",'uri':'" + bufferUri + "'";
  members.emplace("buffers", "[{'byteLength':" + std::to_string(buffer_.size()) + uri + "}]");
  for (const auto& [key, items] : lists_) {
    std::string list;
    for (const std::string& item : items) list += (list.empty() ? "[" : ",") + item;
    members.emplace(key, list + "]");
  }
  std::string json;
  for (const auto& [key, value] : members) {
    if (!value.empty()) json.append(json.empty() ? "{'" : ",'").append(key).append("':") += value;
  }
  std::ranges::replace(json, '\'', '"');
  return json + "}";
}

std::string GltfBuilder::glb() const {
  std::string json = gltf("");
  padToWords(json, ' ');
  const std::string chunks =
      word(json.size()) + "JSON" + json + word(buffer_.size()) + "BIN" + '\0' + buffer_;
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

std::string dataUri(const std::string& bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string digits;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const auto byte = [&](std::size_t at) {
      return unsigned{static_cast<std::uint8_t>(bytes[at])};
    };
    digits += kDigits[(byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63U];
  }
  padToWords(digits, '=');
  return "data:application/octet-stream;base64," + digits;
}

std::string plainWebp(ivec2 size, std::uint32_t texel) {
  std::string stream(20, '\0');
  std::size_t at = 0;
  const auto put = [&](std::uint32_t value, int bits) {
    for (int bit = 0; bit < bits; ++bit, ++at) {
      stream[at / 8] = static_cast<char>(stream[at / 8] | (value >> bit & 1U) << at % 8);
    }
  };
  put(0x2F, 8);
  put(size.x - 1, 14);
  put(size.y - 1, 14);
  put(1, 7);  // It has alpha, but no transform, colour cache or second set of codes.
  // Green, red, blue, alpha and distance each get a code of one symbol, so texels take no bits.
  for (const std::uint32_t symbol : {texel >> 8U, texel, texel >> 16U, texel >> 24U, 0U}) {
    put(0b101, 3);
    put(symbol, 8);
  }
  return "RIFF" + word(12 + stream.size()) + "WEBPVP8L" + word(stream.size()) + stream;
}

GltfBuilder dracoTriangle() {
  // Draco's sequential form with nothing predicted or entropy coded: the header, one face of three
  // points, two attributes with the numbers 1 and 0, and then their values.
  const std::string stream = "DRACO" + rawBytes<std::uint8_t>({2, 2, 1, 0, 0, 0}) +
                             rawBytes<std::uint8_t>({1, 3, 1, 0, 1, 2}) +
                             rawBytes<std::uint8_t>({1, 2, 0, 9, 3, 0, 1, 2, 2, 3, 0, 0, 0, 0}) +
                             rawBytes<float>({0, 0, 0, 2, 0, 0, 0, 2, 0}) +
                             rawBytes<std::uint8_t>({255, 0, 0, 0, 255, 0, 0, 0, 51});
  GltfBuilder file;
  file.add("accessors", "{'type':'VEC3','componentType':5126,'count':3}");
  file.add("accessors", "{'type':'VEC3','componentType':5121,'normalized':true,'count':3}");
  file.add("accessors", "{'type':'SCALAR','componentType':5123,'count':3}");
  file.primitive("'POSITION':3,'COLOR_0':4",
                 ",'indices':5,'extensions':{'KHR_draco_mesh_compression':{'bufferView':" +
                     file.view(stream) + ",'attributes':{'POSITION':1,'COLOR_0':0}}}");
  return file.set("extensionsRequired", "['KHR_draco_mesh_compression']");
}

GltfBuilder meshoptTriangle() {
  GltfBuilder file;
  std::array<unsigned char, 1024> packed{};
  const auto addView = [&](std::size_t size, int stride, const std::string& more) {
    const std::string offset = std::to_string(file.buffer().size());
    file.view({reinterpret_cast<const char*>(packed.data()), size});
    return file.add("bufferViews", "{'buffer':1,'byteLength':" + std::to_string(3 * stride) +
                                       ",'extensions':{'EXT_meshopt_compression':{'buffer':0," +
                                       "'byteOffset':" + offset +
                                       ",'count':3,'byteLength':" + std::to_string(size) +
                                       ",'byteStride':" + std::to_string(stride) + more + "}}}");
  };
  // The exponential filter keeps a power of two in the top byte: this is 6 / 2.
  constexpr std::uint32_t kThree = 0xFF000006;
  const std::array<std::uint32_t, 9> positions{0, 0, 0, kThree, 0, 0, 0, kThree, 0};
  const std::array<unsigned, 3> indices{0, 1, 2};
  const std::string positionView =
      addView(meshopt_encodeVertexBuffer(packed.data(), packed.size(), positions.data(), 3, 12), 12,
              ",'mode':'ATTRIBUTES','filter':'EXPONENTIAL'");
  const std::string indexView =
      addView(meshopt_encodeIndexBuffer(packed.data(), packed.size(), indices.data(), 3), 2,
              ",'mode':'TRIANGLES'");
  file.add("accessors",
           "{'type':'VEC3','componentType':5126,'count':3,'bufferView':" + positionView + "}");
  file.add("accessors",
           "{'type':'SCALAR','componentType':5123,'count':3,'bufferView':" + indexView + "}");
  file.set("buffers",
           "[{'byteLength':" + std::to_string(file.buffer().size()) + "},{'byteLength':44}]");
  file.set("extensionsRequired", "['EXT_meshopt_compression']");
  return file.primitive("'POSITION':3,'NORMAL':1", ",'indices':4");
}

GltfBuilder gltfWithEverything() {
  GltfBuilder file;
  file.accessor<std::uint8_t>("VEC4", {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0});  // 3
  file.accessor("VEC4", {1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0});
  file.accessor<std::uint16_t>("SCALAR", {0, 1, 2});  // 5
  file.accessor("SCALAR", {0, 2});
  file.accessor("VEC4", {0, 0, 0, 1, 0, 0, 1, 0});  // 7
  file.accessor("VEC3", {0, 0, 0, 4, 0, 0});
  const std::string where = file.view(rawBytes<std::uint8_t>({2}));
  file.add("accessors",
           "{'type':'VEC3','componentType':5126,'count':3,'sparse':{'count':1,"
           "'indices':{'componentType':5121,'bufferView':" +
               where + "},'values':{'bufferView':" + file.view(rawBytes<float>({0, 1, 0})) + "}}}");
  file.texture(plainPng({2, 2}), ",'sampler':" + file.add("samplers", "{'wrapS':33071}"));
  file.material(
      "'name':'paint','normalTexture':{'index':0,'texCoord':1},'emissiveTexture':"
      "{'index':0,'extensions':{'KHR_texture_transform':{'rotation':1}}},"
      "'extensions':{'KHR_materials_ior':{'ior':1.4}}");
  file.primitive(std::string(kTriangleAttributes) + ",'JOINTS_0':3,'WEIGHTS_0':4",
                 ",'indices':5,'mode':4,'material':0,'targets':[{'POSITION':9}]");
  file.set("nodes",
           "[{'children':[1,2],'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]},{'mesh':0,'skin':0},"
           "{'translation':[0,0,1],'extensions':{'KHR_lights_punctual':{'light':0}}},"
           "{'mesh':0,'weights':[0.5],'extensions':{'EXT_mesh_gpu_instancing':"
           "{'attributes':{'TRANSLATION':8}}}},{'name':'front','camera':0,'translation':[0,0,9]}]");
  file.set("scenes", "[{'nodes':[0,3,4]}]").set("scene", "0").set("skins", "[{'joints':[0,2]}]");
  file.set("cameras", "[{'type':'perspective','perspective':{'yfov':0.5,'znear':1}}]");
  file.set("extensions", "{'KHR_lights_punctual':{'lights':[{'type':'spot','spot':{}}]}}");
  return file.set("animations",
                  "[{'name':'wave','samplers':[{'input':6,'output':7},{'input':6,'output':6}],"
                  "'channels':[{'sampler':0,'target':{'node':2,'path':'rotation'}},"
                  "{'sampler':1,'target':{'node':3,'path':'weights'}}]}]");
}

LoadOptions gltfOptions() {
  return {.decodeWebp = decodeWebp, .decodeDraco = decodeDraco, .decodeMeshopt = decodeMeshopt};
}

}  // namespace mirrorball::test
