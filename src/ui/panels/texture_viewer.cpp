#include "ui/panels/texture_viewer.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/image/image_encoding.hpp"
#include "ui/widgets/number_input.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {
namespace {

constexpr std::array<const char*, 5> kChannelNames{"RGB", "red", "green", "blue", "alpha"};
constexpr std::array<const char*, kCubeFaces> kFaceFileNames{"px", "nx", "py", "ny", "pz", "nz"};
constexpr double kTexelInterval = 0.2;

/// The largest picture of that shape that fits.
vec2 fitted(ivec2 texels, vec2 room) {
  const vec2 fit = room / vec2(texels);
  return glm::max(glm::floor(vec2(texels) * std::min(fit.x, fit.y)), 1.F);
}

/// A preview costs a pass, so one that is scrolled out of sight is not made.
void drawPreview(App& app, const TextureSlice& slice, const PreviewStyle& style, vec2 corner,
                 vec2 size) {
  if (!ImGui::IsRectVisible(im(corner), im(corner + size))) return;
  const ivec2 pixels(size * app.display.surface().pixelRatio());
  if (const unsigned picture = app.display.renderer().preview(slice, style, pixels); picture != 0) {
    ImGui::GetWindowDrawList()->AddImage(textureId(picture), im(corner), im(corner + size));
  }
}

}  // namespace

void TextureViewer::draw(App& app) {
  const std::vector<TextureInfo>& textures = app.display.renderer().textures();
  if (textures.empty()) return note("Nothing has been drawn yet.");
  auto texture =
      std::ranges::find_if(textures, [&](const TextureInfo& each) { return each.label == label_; });
  if (texture == textures.end()) texture = textures.begin();

  ImGui::SetNextItemWidth(-FLT_MIN);
  if (beginChooser("##texture", texture->label.c_str())) {
    for (auto each = textures.begin(); each != textures.end(); ++each) {
      if (option(each->label.c_str(), each == texture)) texture = each;
    }
    ImGui::EndCombo();
  }
  if (label_ != texture->label) read_ = ivec4(-1);
  label_ = texture->label;
  face_ = std::min(face_, texture->faces - 1);
  level_ = std::min(level_, texture->levels - 1);

  const ivec2 texels = glm::max(texture->size >> level_, 1);
  ImGui::TextDisabled("%d × %d · %s", texels.x, texels.y, texture->format.c_str());
  if (texture->faces == kCubeFaces) drawFaces(app);
  if (fullSize_) {
    drawFullSize(app, texels);
  } else {
    drawPicture(app, texels, fitted(texels, vec2(ImGui::GetContentRegionAvail().x)));
  }
  drawChoices(*texture);
  if (ImGui::Button("Save PNG…")) saving_ = ImageFileType::Png;
  tooltip("As it is shown here.");
  ImGui::SameLine();
  if (ImGui::Button("Save PFM…")) saving_ = ImageFileType::Pfm;
  tooltip("The true values as 32-bit floats, negative ones too.");
  if (saving_) save(app, *texture, *saving_);
}

void TextureViewer::drawChoices(const TextureInfo& texture) {
  auto level = static_cast<float>(level_);
  if (texture.levels > 1 && numberRow("Mip level", level, 0, texture.levels - 1, true)) {
    level_ = static_cast<int>(level);
  }
  rowLabel("Channels");
  auto channels = static_cast<int>(style_.channels);
  if (chooser("##channels", channels, kChannelNames))
    style_.channels = static_cast<Channels>(channels);
  numberRow("Exposure", style_.exposure, -10, 10);
  if (texture.label.starts_with("probe")) {
    rowLabel("Sky behind");
    tooltip("A probe holds only the objects. Where it has none, a lookup reads the sky.");
    toggle("sky", style_.skyBehind);
  }
  switchRow("Full size", fullSize_);
}

void TextureViewer::drawFaces(App& app) {
  const float gap = em(0.25F);
  const vec2 size(std::floor((ImGui::GetContentRegionAvail().x - 5 * gap) / kCubeFaces));
  const int chosen = face_;
  int clicked = chosen;
  for (face_ = 0; face_ < kCubeFaces; ++face_) {
    if (face_ > 0) ImGui::SameLine(0, gap);
    const char* name = kFaceNames[face_];
    const vec2 corner = vec(ImGui::GetCursorScreenPos());
    ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0.5F, 1});
    if (tab(name, face_ == chosen, size + vec2(0, em(1.6F)))) clicked = face_;
    ImGui::PopStyleVar();
    drawPreview(app, slice(), style_, corner, size);
  }
  face_ = clicked;
}

void TextureViewer::drawPicture(App& app, ivec2 texels, vec2 size) {
  const vec2 corner = vec(ImGui::GetCursorScreenPos());
  drawPreview(app, slice(), style_, corner, size);
  ImGui::Dummy(im(size));
  if (!ImGui::IsItemHovered()) return;
  const vec2 uv = (vec(ImGui::GetMousePos()) - corner) / size;
  drawTexelTooltip(app, glm::clamp(ivec2(uv * vec2(texels)), ivec2(0), texels - 1));
}

void TextureViewer::drawTexelTooltip(App& app, ivec2 texel) {
  const ivec4 wanted(texel, face_, level_);
  if (reading_.isDue(app, ImGui::GetTime(), kTexelInterval) || wanted != read_) {
    const Result<FloatImage> read = app.display.renderer().readTexture(slice(), ivec4(texel, 1, 1));
    if (!read) return;
    value_ = read->at(0, 0);
    read_ = wanted;
  }
  if (!ImGui::BeginTooltip()) return;
  ImGui::PushFont(fonts().mono);
  ImGui::TextDisabled("texel %d, %d", texel.x, texel.y);
  ImGui::Text("R %.4g\nG %.4g\nB %.4g\nA %.4g", value_.r, value_.g, value_.b, value_.a);
  ImGui::PopFont();
  if (label_.starts_with("probe") && value_ == vec4(0)) text("Nothing was captured here.");
  ImGui::EndTooltip();
}

void TextureViewer::drawFullSize(App& app, ivec2 texels) {
  const View view = app.display.view();
  ImGui::SetNextWindowPos(im(view.origin));
  ImGui::SetNextWindowSize(im(view.size));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("full-size texture", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  const vec2 size = fitted(texels, view.size);
  ImGui::SetCursorPos(im(glm::floor(0.5F * (view.size - size))));
  drawPicture(app, texels, size);
  ImGui::End();
}

Result<std::string> TextureViewer::encode(Renderer& renderer, ImageFileType type) const {
  if (type == ImageFileType::Png)
    return renderer.previewImage(slice(), style_).transform(encodePng);
  Result<FloatImage> image = renderer.readTexture(slice());
  if (!image) return failure(image.error());
  if (style_.channels != Channels::Rgb) {
    for (vec4& texel : image->texels) texel = vec4(texel[std::to_underlying(style_.channels) - 1]);
  }
  return encodeImage(*image, type);
}

void TextureViewer::save(App& app, const TextureInfo& texture, ImageFileType type) {
  std::string name = label_;
  std::ranges::replace(name, ' ', '-');
  if (texture.faces == kCubeFaces) name.append("-").append(kFaceFileNames[face_]);
  if (level_ > 0) name += "-mip" + std::to_string(level_);

  const Result<std::string> bytes = encode(app.display.renderer(), type);
  if (app.display.isWaiting()) return;
  saving_.reset();
  if (!bytes) return app.messages.fail(bytes.error());
  app.host.save(name.append(extensionOf(type)), *bytes);
}

}  // namespace mirrorball::ui
