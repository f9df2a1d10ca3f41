#include "io/loading/placement.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/files/paths.hpp"
#include "io/loading/built_in.hpp"

namespace mirrorball {
namespace {

constexpr int kPlacesPerRing = 6;
constexpr int kMostPlaces = 20 * kPlacesPerRing;
/// Degrees from +Z toward +X, in the order in which the camera sees them best.
constexpr std::array<float, kPlacesPerRing> kPlaceAngles{62, -62, 120, -120, 180, 0};

/// Rings of places for models round a scene's first object, clear of whatever orbits it.
class ModelPlaces {
 public:
  explicit ModelPlaces(const Scene& scene) {
    if (scene.objects.empty() || isLoneModel(scene.objects[0])) return;
    const Bounds first = scene.objects[0].worldBounds();
    middle_ = first.center();
    unit_ = std::max(maxComponent(first.size()) / 2, 1e-6F);
    clearance_ = unit_;
    if (std::ranges::contains(scene.settings, SettingChange{"sky.ground", "true"}))
      ground_ = first.min.y;
    for (const Object& object : scene.objects) {
      const Bounds bounds = object.worldBounds();
      if (object.orbit != 0) {
        const vec3 offset = bounds.center() - middle_;
        const float reach = std::hypot(offset.x, offset.z) + maxComponent(bounds.size()) / 2;
        if (reach < 4 * unit_ && bounds.center().y < first.max.y) {
          clearance_ = std::max(clearance_, reach);
        }
      } else if (!object.model && bounds.max.y < middle_.y) {
        floors_.push_back(bounds);
      }
    }
  }

  static bool isLoneModel(const Object& object) {
    return object.model && !object.material && object.name == fileName(object.modelSource);
  }

  /// The first place is to the right and a little forward, where a camera on +Z sees both the
  /// model and its reflection. In an empty scene it is the origin.
  Object place(const LoadedModel& loaded, int number) const {
    const Bounds& bounds = loaded.model->bounds;
    // A speck far from its origin is not enlarged past what floats can place.
    const float smallest = 1e-9F + 1e-7F * maxComponent(glm::abs(bounds.center()));
    const float longest = std::max(maxComponent(bounds.size()), smallest);
    const float scale = 2 * unit_ / longest;
    const float width = scale * std::hypot(bounds.size().x, bounds.size().z);
    const int ring = number / kPlacesPerRing;
    const float angle = glm::radians(kPlaceAngles[number % kPlacesPerRing]);
    float distance =
        clearance_ + 0.1F * unit_ + 0.5F * width + 3 * unit_ * static_cast<float>(ring);
    if (clearance_ == 0) distance = number == 0 ? 0 : distance + 1.5F * unit_;

    vec3 middle = middle_ + distance * vec3(std::sin(angle), 0, std::cos(angle));
    std::optional<float> floor = ground_;
    for (const Bounds& below : floors_) {
      if (below.distanceTo({middle.x, below.max.y, middle.z}) < 0.25F * unit_) {
        floor = std::max(floor.value_or(below.max.y), below.max.y);
      }
    }
    // The gap keeps a flat model from fighting with the floor.
    if (floor) middle.y = *floor + 0.5F * scale * bounds.size().y + 0.002F * unit_;
    return {.name = std::string(fileName(loaded.source)),
            .modelSource = loaded.source,
            .model = loaded.model,
            .position = middle - scale * bounds.center(),
            .scale = vec3(scale)};
  }

 private:
  vec3 middle_{0};
  float unit_ = 1;
  float clearance_ = 0;
  std::optional<float> ground_;  ///< The height of the sky's.
  std::vector<Bounds> floors_;
};

/// These scenes are there to show a model off.
bool isShowroom(const Scene& scene) {
  return scene.source == builtInScenePath("default") ||
         scene.source == builtInScenePath("chessboard");
}

/// Their ornaments orbit just where a model looks best, so they rise above it.
void liftOrnaments(Scene& scene) {
  for (Object& object : scene.objects) {
    if (object.orbit == 0) continue;
    object.position.y = 1.45F;
    object.scale *= 0.6F;
  }
}

/// Looks from the front and a little above, far enough back for a picture of 4 by 3.
void frame(Camera& camera, const Bounds& bounds) {
  const vec3 half = 0.5F * bounds.size();
  const float reach = std::max(1.55F * half.y, half.x);
  camera.target = bounds.center() + vec3(0, 0.2F * half.y, 0);
  camera.position =
      camera.target + (reach / std::tan(glm::radians(camera.fov) / 2) + 0.6F * half.z) *
                          glm::normalize(vec3(0, 0.16F, 1));
}

bool isTaken(const Scene& scene, const Bounds& wanted) {
  return std::ranges::any_of(scene.objects, [&](const Object& other) {
    const Bounds bounds = other.worldBounds();
    return other.model && bounds.radius() < 2 * wanted.radius() &&
           wanted.distanceTo(bounds.center()) == 0;
  });
}

/// A model that lacked some of its files gives way to the same one with them. True if there was
/// one.
bool complete(Scene& scene, const LoadedModel& loaded) {
  bool found = false;
  for (Object& object : scene.objects) {
    if (object.modelSource != loaded.source || object.model->missing.empty()) continue;
    object.model = loaded.model;
    found = true;
  }
  return found;
}

void addModels(Scene& scene, const Loaded& loaded, bool keepsCamera) {
  const bool makesRoom = isShowroom(scene);
  if (makesRoom) liftOrnaments(scene);
  const ModelPlaces places(scene);
  const std::size_t before = scene.objects.size();
  for (const LoadedModel& model : loaded.models) {
    if (complete(scene, model)) continue;
    Object object = places.place(model, 0);
    for (int number = 1; number < kMostPlaces && isTaken(scene, object.worldBounds()); ++number) {
      object = places.place(model, number);
    }
    scene.objects.push_back(std::move(object));
  }
  scene.touch();
  if (scene.objects.size() == before || (keepsCamera && !makesRoom)) return;

  Bounds shown = scene.objects[0].worldBounds();
  for (const Object& object : scene.objects) {
    if (ModelPlaces::isLoneModel(object)) shown.add(object.worldBounds());
  }
  if (shown.radius() > 0) frame(scene.camera, shown);
}

}  // namespace

void applyLoaded(Scene& scene, const Loaded& loaded, bool cameWithScene) {
  if (loaded.scene) scene = *loaded.scene;
  if (loaded.sky) scene.sky = *loaded.sky;
  if (!loaded.models.empty()) addModels(scene, loaded, cameWithScene || loaded.scene);
}

}  // namespace mirrorball
