// Reads what a glTF file's URIs name: the data in the URI itself, or another file. That file must
// lie in or below the model's folder, or be one that the user gave. Otherwise a stranger's model
// could put any file on this machine into a saved zip, or send requests to any server.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "io/files/file_finder.hpp"

namespace mirrorball::gltf {

/// With its escapes undone. Empty for a data URI and for null.
std::string pathOfUri(const char* uri);

class Uris {
 public:
  Uris(const FileFinder& finder, const FoundFile& model);

  /// The error gives only the cause.
  Result<Bytes> read(const char* uri);

  std::vector<std::string> missing() const { return {missing_.begin(), missing_.end()}; }
  /// For Model::files.
  std::vector<ModelFile> filesRead() const;

 private:
  FoundFile model_;
  std::unique_ptr<Files> allowed_;
  FileFinder finder_;
  std::map<std::string, Bytes> read_;
  std::set<std::string> missing_;
};

}  // namespace mirrorball::gltf
