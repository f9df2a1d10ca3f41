#include "io/loading/transfer.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace mirrorball {
namespace {

// Each `fields` lists a type's members once, for both directions.
void fields(auto& io, Image& v) { io(v.width, v.height, v.format, v.scale, v.texels); }
void fields(auto& io, SkyImage& v) { io(v.images); }
void fields(auto& io, Sky& v) { io(v.source, v.image); }
void fields(auto& io, Texture& v) { io(v.source, v.image, v.sampling); }
void fields(auto& io, std::pair<Map, Texture>& v) { io(v.first, v.second); }
void fields(auto& io, Material& v) {
  io(v.type, v.color, v.emissive, v.metallic, v.roughness, v.reflectivity, v.ior, v.dispersion,
     v.probe, v.doubleSided, v.castsShadow, v.uvScale, v.maps, v.edgeTint, v.opacity, v.alphaMode,
     v.alphaCutoff, v.normalScale, v.occlusionStrength, v.layers);
}
void fields(auto& io, MorphTarget& v) { io(v.positions, v.normals, v.tangents); }
void fields(auto& io, Mesh& v) {
  io(v.positions, v.normals, v.uvs, v.colors, v.indices, v.bounds, v.secondUvs, v.opacities,
     v.tangents, v.jointWeights, v.morphTargets);
}
void fields(auto& io, ModelNode& v) { io(v.parent, v.transform, v.weights); }
void fields(auto& io, Skin& v) { io(v.joints, v.jointFromMesh); }
void fields(auto& io, Channel& v) { io(v.node, v.property, v.interpolation, v.times, v.values); }
void fields(auto& io, Clip& v) { io(v.name, v.duration, v.channels); }
void fields(auto& io, ModelCamera& v) { io(v.name, v.node, v.fov); }
void fields(auto& io, ModelFile& v) { io(v.path, v.bytes); }
void fields(auto& io, ModelPart& v) { io(v.materialName, v.material, v.mesh, v.placements); }
void fields(auto& io, Model& v) {
  io(v.parts, v.bounds, v.missing, v.nodes, v.skins, v.clips, v.lights, v.cameras, v.files);
}
void fields(auto& io, Object& v) {
  io(v.name, v.shape, v.modelSource, v.model, v.material, v.position, v.rotation, v.scale, v.orbit,
     v.clip);
}
void fields(auto& io, SettingChange& v) { io(v.name, v.value); }
void fields(auto& io, Scene& v) {
  io(v.source, v.sky, v.camera, v.pausedAt, v.lights, v.objects, v.settings, v.room, v.sphereMap);
}
void fields(auto& io, LoadedModel& v) { io(v.source, v.model); }
void fields(auto& io, NamedFile& v) { io(v.name, v.bytes); }
void fields(auto& io, Loaded& v) {
  io(v.scene, v.sky, v.skyFacts.layout, v.skyFacts.size, v.models, v.extras, v.warnings);
}
void fields(auto& io, LoadAnswer& v) { io(v.named, v.given); }

template <typename T>
constexpr bool kIsPlain = std::is_trivially_copyable_v<T>;

/// Walks a value and everything it owns. Packing changes nothing, though it takes the same
/// non-constant references as unpacking. What is shared is stored once and comes back shared.
template <bool kUnpacking>
class Archive {
 public:
  using Copy = std::function<void(std::conditional_t<kUnpacking, void*, const void*>, std::size_t)>;

  explicit Archive(const Copy& copy) : copy_(copy) {}

  template <typename... Values>
  void operator()(Values&... values) {
    (visit(values), ...);
  }

 private:
  template <typename T>
  void visit(T& value) {
    if constexpr (kIsPlain<T>) {
      copy_(&value, sizeof value);
    } else if constexpr (requires { value.resize(0); }) {
      std::size_t count = value.size();
      visit(count);
      if constexpr (kUnpacking) value.resize(count);
      if constexpr (kIsPlain<typename T::value_type>) {
        if (count > 0) copy_(value.data(), count * sizeof(typename T::value_type));
      } else {
        for (auto& item : value) visit(item);
      }
    } else {
      fields(*this, value);
    }
  }

  void visit(Maps& maps) {
    std::vector<std::pair<Map, Texture>> list(maps.begin(), maps.end());
    visit(list);
    if constexpr (kUnpacking) maps = Maps(list.begin(), list.end());
  }

  template <typename T>
  void visit(std::optional<T>& value) {
    bool present = value.has_value();
    visit(present);
    if (present) visit(value ? *value : value.emplace());
  }

  template <typename T>
  void visit(std::shared_ptr<const T>& pointer) {
    const void* identity = pointer.get();
    visit(identity);
    if (identity == nullptr) return;
    std::shared_ptr<const void>& known = shared_[identity];
    if (known == nullptr) {
      const std::shared_ptr<T> value =
          kUnpacking ? std::make_shared<T>() : std::const_pointer_cast<T>(pointer);
      known = value;
      visit(*value);
    }
    if constexpr (kUnpacking) pointer = std::static_pointer_cast<const T>(known);
  }

  const Copy& copy_;
  std::map<const void*, std::shared_ptr<const void>> shared_;
};

}  // namespace

void packTo(LoadAnswer& answer, const std::function<void(std::size_t)>& begin,
            const std::function<void(const void*, std::size_t)>& write) {
  std::size_t total = 0;
  const Archive<false>::Copy count = [&](const void*, std::size_t size) { total += size; };
  Archive<false>{count}(answer);
  begin(total);
  Archive<false>{write}(answer);
}

std::string pack(LoadAnswer answer) {
  std::string bytes;
  const auto append = [&](const void* data, std::size_t size) {
    bytes.append(static_cast<const char*>(data), size);
  };
  packTo(answer, [&](std::size_t total) { bytes.reserve(total); }, append);
  return bytes;
}

LoadAnswer unpackFrom(const std::function<void(void*, std::size_t)>& read) {
  LoadAnswer answer;
  Archive<true>{read}(answer);
  return answer;
}

LoadAnswer unpack(std::string_view bytes) {
  return unpackFrom([&](void* data, std::size_t size) {
    bytes.remove_prefix(bytes.copy(static_cast<char*>(data), size));
  });
}

}  // namespace mirrorball
