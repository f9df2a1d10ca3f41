#include "io/loading/transfer.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace mirrorball {
namespace {

// Each `fields` lists a type's members once, for both directions.
void fields(auto& io, Image& v) { io(v.width, v.height, v.format, v.scale, v.texels); }
void fields(auto& io, SkyImage& v) { io(v.images); }
void fields(auto& io, Sky& v) { io(v.source, v.image); }
void fields(auto& io, Texture& v) { io(v.source, v.image); }
void fields(auto& io, Material& v) {
  io(v.type, v.color, v.emissive, v.metallic, v.roughness, v.reflectivity, v.ior, v.dispersion,
     v.probe, v.doubleSided, v.castsShadow, v.uvScale);
  for (Texture& map : v.maps) io(map);
}
void fields(auto& io, Mesh& v) { io(v.positions, v.normals, v.uvs, v.colors, v.indices, v.bounds); }
void fields(auto& io, ModelPart& v) { io(v.materialName, v.material, v.mesh); }
void fields(auto& io, Model& v) { io(v.parts, v.bounds, v.missing); }
void fields(auto& io, Object& v) {
  io(v.name, v.shape, v.modelSource, v.model, v.material, v.position, v.rotation, v.scale, v.orbit);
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

std::string pack(LoadAnswer answer) {
  std::size_t total = 0;
  const Archive<false>::Copy count = [&](const void*, std::size_t size) { total += size; };
  Archive<false>{count}(answer);

  std::string bytes;
  bytes.reserve(total);
  const Archive<false>::Copy append = [&](const void* data, std::size_t size) {
    bytes.append(static_cast<const char*>(data), size);
  };
  Archive<false>{append}(answer);
  return bytes;
}

LoadAnswer unpack(std::string_view bytes) {
  const Archive<true>::Copy take = [&](void* data, std::size_t size) {
    bytes.remove_prefix(bytes.copy(static_cast<char*>(data), size));
  };
  LoadAnswer answer;
  Archive<true>{take}(answer);
  return answer;
}

}  // namespace mirrorball
