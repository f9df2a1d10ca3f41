#include "ui/panels/kept_work_list.hpp"

#include <string>

#include "ui/widgets/widgets.hpp"

namespace mirrorball::ui {

void drawKeptWork(App& app) {
  std::string opened;
  std::string deleted;
  for (const Keeper::Entry& entry : app.keeper.entries()) {
    ImGui::PushID(entry.key.c_str());
    if (ImGui::Button("Open")) opened = entry.key;
    ImGui::SameLine();
    ImGui::PushTextWrapPos(ImGui::GetContentRegionMax().x - em(2));
    text(entry.title);
    ImGui::PopTextWrapPos();
    if (entry.isStored) {
      ImGui::SameLine(ImGui::GetContentRegionMax().x - em(1.5F));
      if (iconButton("delete", Icon::Close, "Delete")) ImGui::OpenPopup("confirm");
    }
    if (ImGui::BeginPopup("confirm")) {
      if (ImGui::Selectable("Delete it for good")) deleted = entry.key;
      ImGui::EndPopup();
    }
    ImGui::PopID();
  }
  // Last, since these change the list.
  if (!opened.empty()) app.keeper.bringBack(opened);
  if (!deleted.empty()) app.keeper.discard(deleted);
}

}  // namespace mirrorball::ui
