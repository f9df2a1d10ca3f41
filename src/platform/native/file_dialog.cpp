#include "platform/native/file_dialog.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cfloat>
#include <filesystem>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include "io/files/utf8_path.hpp"
#include "ui/widgets/widgets.hpp"

namespace mirrorball {

namespace fs = std::filesystem;
using ui::em;

void FileDialog::askToOpen(Chosen chosen) { ask(false, "", std::move(chosen)); }

void FileDialog::askToSave(std::string name, Chosen chosen) {
  ask(true, std::move(name), std::move(chosen));
}

void FileDialog::ask(bool saving, std::string name, Chosen chosen) {
  chosen_ = std::move(chosen);
  saving_ = saving;
  name_ = std::move(name);
  opening_ = true;
  enter(pathFromUtf8(folder_.empty() ? "." : folder_));
}

void FileDialog::enter(const fs::path& folder) {
  std::error_code error;
  const fs::path place = fs::canonical(folder, error);
  if (error) return;
  folder_ = utf8FromPath(place);
  replacing_ = false;
  entries_.clear();
  for (fs::directory_iterator entry(place, error), end; entry != end; entry.increment(error)) {
    std::string name = utf8FromPath(entry->path().filename());
    if (!name.starts_with('.')) entries_.push_back({std::move(name), entry->is_directory(error)});
  }
  std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
    return std::tie(b.folder, a.name) < std::tie(a.folder, b.name);
  });
}

bool FileDialog::drawEntries() {
  if (!ImGui::BeginListBox("##entries", {-FLT_MIN, -ImGui::GetFrameHeightWithSpacing()})) {
    return false;
  }
  const Entry* clicked = nullptr;
  for (Entry& entry : entries_) {
    ImGui::PushID(&entry);
    if (ImGui::Selectable(
            "##entry", entry.selected,
            ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
      clicked = &entry;
    }
    ImGui::SameLine(0, 0);
    ui::text(entry.name, entry.folder ? ui::palette().accent : 0);
    ImGui::PopID();
  }
  ImGui::EndListBox();
  if (clicked == nullptr) return false;
  if (clicked->folder) {
    enter(pathFromUtf8(folder_) / pathFromUtf8(clicked->name));
    return false;
  }
  const bool adds = !saving_ && (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift);
  for (Entry& entry : entries_) {
    entry.selected = &entry == clicked ? !adds || !entry.selected : adds && entry.selected;
  }
  name_ = saving_ ? clicked->name : "";
  replacing_ = false;
  return !saving_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
}

bool FileDialog::accept() {
  const auto pathOf = [&](const std::string& name) {
    return pathFromUtf8(folder_) / pathFromUtf8(name);
  };
  std::error_code error;
  std::vector<std::string> paths;
  if (!name_.empty()) {
    if (saving_ && fs::exists(pathOf(name_), error) && !std::exchange(replacing_, true)) {
      return false;
    }
    paths.push_back(utf8FromPath(pathOf(name_)));
  } else if (saving_) {
    return false;
  } else {
    for (const Entry& entry : entries_) {
      if (entry.selected) paths.push_back(utf8FromPath(pathOf(entry.name)));
    }
    if (paths.empty()) paths.push_back(folder_);
  }
  std::exchange(chosen_, nullptr)(std::move(paths));
  return true;
}

void FileDialog::draw() {
  const bool opening = std::exchange(opening_, false);
  if (opening) ImGui::OpenPopup("files");
  if (!ImGui::IsPopupOpen("files")) return;
  const vec2 screen = ui::vec(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos(ui::im(0.5F * screen), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize(ui::im(glm::min(screen - em(), vec2(em(36), em(28)))));
  if (!ImGui::BeginPopupModal("files", nullptr,
                              ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove))
    return;

  ui::text(saving_ ? "Save" : "Open", 0, ui::fonts().heading);
  if (ui::iconButton("up", ui::Icon::Left, "The folder above")) {
    enter(pathFromUtf8(folder_).parent_path());
  }
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  ui::text(folder_, ui::palette().dim);
  bool accepted = drawEntries();

  if (opening) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-em(11.5F));
  accepted |= ImGui::InputTextWithHint("##name", "Name or path", &name_,
                                       ImGuiInputTextFlags_EnterReturnsTrue);
  if (ImGui::IsItemEdited()) replacing_ = false;
  const bool anySelected = !name_.empty() || std::ranges::any_of(entries_, [](const Entry& entry) {
    return entry.selected;
  });
  const char* opens = anySelected ? "Open" : "Open folder";
  const char* saves = replacing_ ? "Replace it" : "Save";
  ImGui::SameLine();
  const bool cancelled = ImGui::Button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape);
  ImGui::SameLine();
  accepted |= ui::tab(saving_ ? saves : opens, true, {-FLT_MIN, 0});
  if (cancelled) chosen_ = nullptr;
  if (cancelled || (accepted && accept())) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace mirrorball
