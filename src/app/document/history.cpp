#include "app/document/history.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace mirrorball {
namespace {

using Kind = Command::Kind;

constexpr double kPauseThatEndsAGesture = 1;
constexpr std::size_t kMostSteps = 2000;
constexpr std::size_t kMostBytes = std::size_t{256} << 20U;
constexpr std::ptrdiff_t kMostVisitsInARow = 8;
constexpr std::size_t kMostAbandoned = 20;

bool movesViewpoint(Kind kind) { return kind == Kind::Jump || kind == Kind::Visit; }

/// Whether undo would have anything to put back.
bool differ(const Document& a, const Document& b, Kind kind) {
  LayeredSettings settings = a.settings;
  settings.takePreferencesFrom(b.settings);
  return a.content != b.content || a.lesson != b.lesson || a.ownEdits != b.ownEdits ||
         a.homework != b.homework || settings.values() != b.settings.values() ||
         (movesViewpoint(kind) && a.viewpoint != b.viewpoint);
}

std::size_t bytesOf(const Image* image) {
  return image != nullptr ? image->texels.size() * sizeof(std::uint32_t) : 0;
}

template <typename... T>
std::size_t bytesOf(const std::vector<T>&... lists) {
  return ((lists.size() * sizeof(T)) + ...);
}

std::size_t bytesOf(const Mesh& mesh) {
  std::size_t bytes = bytesOf(mesh.positions, mesh.normals, mesh.uvs, mesh.colors, mesh.indices,
                              mesh.secondUvs, mesh.opacities, mesh.tangents);
  for (const std::vector<JointWeights>& four : mesh.jointWeights) bytes += bytesOf(four);
  for (const MorphTarget& target : mesh.morphTargets) {
    bytes += bytesOf(target.positions, target.normals, target.tangents);
  }
  return bytes;
}

std::size_t bytesOf(const Model& model) {
  std::size_t bytes = bytesOf(model.parts, model.nodes);
  std::vector<const Image*> counted;  // Many maps may share one picture.
  for (const ModelPart& part : model.parts) {
    bytes += bytesOf(*part.mesh);
    for (const auto& [use, map] : part.material.maps) {
      if (std::ranges::contains(counted, map.image.get())) continue;
      bytes += bytesOf(counted.emplace_back(map.image.get()));
    }
  }
  for (const Clip& clip : model.clips) {
    for (const Channel& channel : clip.channels) bytes += bytesOf(channel.times, channel.values);
  }
  for (const ModelFile& file : model.files) bytes += file.bytes->size();
  return bytes;
}

std::size_t bytesOnlyIn(const Document& old, const Document& next) {
  if (old.content == next.content) return sizeof(Document);
  std::size_t bytes = old.scene().objects.size() * sizeof(Object);
  if (const auto& sky = old.scene().sky.image; sky && sky != next.scene().sky.image) {
    for (const Image& image : sky->images) bytes += bytesOf(&image);
  }
  std::vector<const Model*> counted{nullptr};
  const auto isNew = [&](const Object& object) {
    if (std::ranges::contains(counted, object.model.get())) return false;
    counted.push_back(object.model.get());
    return true;
  };
  std::ranges::for_each(next.scene().objects, isNew);
  for (const Object& object : old.scene().objects)
    bytes += isNew(object) ? bytesOf(*object.model) : 0;
  return bytes;
}

}  // namespace

void History::apply(const Command& command, double now) {
  Document before = present_;
  command.change(present_);
  if (command.label.empty() || !before.hasScene() || !differ(before, present_, command.kind))
    return;

  abandonRedos(before);
  const bool continues =
      !gesture_.empty() && command.gesture == gesture_ && now - gestureAt_ < kPauseThatEndsAGesture;
  gesture_ = command.gesture;
  gestureAt_ = now;
  if (continues) return;
  const std::size_t bytes = bytesOnlyIn(before, present_);
  undos_.push_back({command.label, command.kind, std::move(before), bytes});
  forgetOldSteps();
}

void History::move(std::vector<Step>& from, std::vector<Step>& to) {
  if (from.empty()) return;
  Step& step = to.emplace_back(std::move(from.back()));
  from.pop_back();
  std::swap(step.document, present_);
  const Document& left = step.document;
  present_.settings.takePreferencesFrom(left.settings);
  present_.prefersPaused = left.prefersPaused;
  if (!movesViewpoint(step.kind)) {
    present_.viewpoint = left.viewpoint;
    present_.start = left.start;
  }
  gesture_.clear();
}

void History::abandonRedos(const Document& from) {
  const auto holdsOtherWork = [&](const Step& step) {
    const Document& undone = step.document;
    const bool sameScene = undone.content == from.content && undone.homework == from.homework;
    return (undone.holdsWork() && !sameScene) || *undone.ownEdits != *from.ownEdits;
  };
  // The farthest state of each draft is enough: it has that draft's other steps behind it.
  int draft = 0;
  for (Step& step : redos_) {
    if (step.document.content->draft == draft || !holdsOtherWork(step)) continue;
    draft = step.document.content->draft;
    if (abandoned_.size() == kMostAbandoned) abandoned_.erase(abandoned_.begin());
    abandoned_.push_back(std::move(step));
  }
  redos_.clear();
}

void History::forgetOldSteps() {
  // The first of a run of visits leads back to the work before them, so the second goes.
  const auto run = std::find_if(undos_.rbegin(), undos_.rend(), [](const Step& step) {
                     return step.kind != Kind::Visit;
                   }).base();
  if (undos_.end() - run > kMostVisitsInARow) undos_.erase(run + 1);

  std::size_t bytes = 0;
  for (const Step& step : undos_) bytes += step.bytes;
  while (undos_.size() > kMostSteps || (bytes > kMostBytes && undos_.size() > 1)) {
    bytes -= undos_.front().bytes;
    undos_.erase(undos_.begin());
  }
}

void History::changeEverywhere(const std::function<void(Document&)>& change) {
  change(present_);
  for (std::vector<Step>* steps : {&undos_, &redos_, &abandoned_}) {
    for (Step& step : *steps) change(step.document);
  }
}

}  // namespace mirrorball
