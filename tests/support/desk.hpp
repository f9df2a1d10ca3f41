// The application on a platform that is all in memory, with the real loaders and no GPU.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/app.hpp"

namespace mirrorball::test {

/// What outlasts a run of the program, and what several windows share.
struct Machine {
  /// It starts with a few scenes, skies, models and lessons: see desk.cpp.
  Machine();

  std::map<std::string, std::string> files;
  std::map<std::string, std::string> storage;
};

/// One window. What it asks of the platform waits until `settle`.
class Desk : public Host {
 public:
  explicit Desk(Machine& machine);

  /// Answers all that is waiting, and takes in what other windows have stored.
  void settle();
  /// As a window does when it is closed.
  void quit();

  // Each settles.
  void open(std::string_view query);
  void drop(std::vector<std::string> files);
  void follow(std::string_view query);
  /// Writes the export into the machine's files.
  void saveAs(Export what, const std::string& name);

  /// Gives the first object that name.
  void rename(const std::string& name);
  std::string query() const;
  std::string leftOut() const;
  /// Of the banners, one to a line.
  std::string banners() const;

  void load(int ticket, const LoadRequest& request) override;
  void readLesson(int ticket, const std::string& path) override;
  void store(const std::string& key, const std::string& text) override;
  void keepZip(const std::string& key, const Scene& scene) override;
  void dropZip(const std::string& key) override { machine_.files.erase(pathOfZip(key)); }
  void notify(AppEvent event, std::string_view detail) override;

  App app{*this};
  std::vector<std::string> failures;
  std::string warnings;
  int loads = 0;

 private:
  Machine& machine_;
  std::map<std::string, std::string> seen_;
  std::vector<std::function<void()>> waiting_;
};

}  // namespace mirrorball::test
