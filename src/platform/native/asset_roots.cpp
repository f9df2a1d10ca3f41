#include "platform/native/asset_roots.hpp"

#include <filesystem>
#include <system_error>

#include "core/assets.hpp"
#include "io/files/utf8_path.hpp"

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace mirrorball {
namespace {

std::filesystem::path programPath() {
#ifdef _WIN32
  std::array<wchar_t, 4096> path{};
  GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size() - 1));
  return path.data();
#elif defined(__APPLE__)
  std::array<char, 4096> path{};
  auto size = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &size);
  return path.data();
#else
  return "/proc/self/exe";
#endif
}

}  // namespace

void useNativeAssetRoots() {
  std::error_code error;
  const std::filesystem::path prefix =
      std::filesystem::canonical(programPath(), error).parent_path().parent_path();
  const std::filesystem::path installed = prefix / "share" / "mirrorball";
  if (std::filesystem::is_directory(installed / "shaders", error)) {
    setAssetRoots({utf8FromPath(installed)});
  } else {
    setAssetRoots({MIRRORBALL_SOURCE_DIR, MIRRORBALL_GENERATED_DIR});
  }
}

}  // namespace mirrorball
