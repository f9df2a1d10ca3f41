// The application as one <mirror-ball> runs it. Each element has its own instance of this whole
// program, so there is one Page.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "ui/interface.hpp"
#include "ui/slides.hpp"

namespace mirrorball::web {

/// Hands what the application asks for on to the script.
class PageHost final : public Host {
 public:
  void load(int ticket, const LoadRequest& request) override;
  void readLesson(int ticket, const std::string& path) override;
  bool fetchForLesson(int ticket, const std::string& name, const std::string& text) override;
  void store(const std::string& key, const std::string& text) override;
  void keepZip(const std::string& key, const Scene& scene) override;
  void dropZip(const std::string& key) override;
  void cancelLoad(int ticket) override;
  void chooseFiles() override;
  void save(const std::string& name, std::string_view bytes) override;
  void exportFile(Export what) override;
  void share(Share what) override;
  void copyText(const char* text) override;
  bool linksInBackground() const override;
  void notify(AppEvent event, std::string_view detail) override;
};

struct Page {
  PageHost host;
  App app{host};
  ui::Interface panels{app};
  std::shared_ptr<ui::Slides> slides;  ///< While a picture or a video is being made.
};

Page& page();
inline App& app() { return page().app; }

}  // namespace mirrorball::web
