// What the loaders accept. Each limit is checked before the memory that it guards is taken.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mirrorball {

inline constexpr std::int64_t kMaxTexels = std::int64_t{16384} * 8192;
inline constexpr std::int64_t kMaxPictureSide = 32768;
inline constexpr std::size_t kMaxTriangles = 10'000'000;
/// Of one file, and of everything in one zip once unpacked.
inline constexpr std::uint64_t kMaxFileBytes = std::uint64_t{1} << 30U;

}  // namespace mirrorball
