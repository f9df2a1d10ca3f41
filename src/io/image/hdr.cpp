#include "io/image/hdr.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <optional>

#include "io/files/paths.hpp"
#include "io/files/plain_text.hpp"
#include "io/image/radiance_image.hpp"

namespace mirrorball {
namespace {

struct Header {
  int width = 0;
  int height = 0;
  bool bottomUp = false;
  bool rightToLeft = false;
  bool xyz = false;
  double exposure = 1;
};

Failure truncated() { return failure("the file is truncated"); }

/// Only LF ends a header's line: the texels after the last one may well start with another.
std::optional<std::string_view> takeHeaderLine(std::string_view& bytes) {
  const std::size_t end = bytes.find('\n');
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view line = bytes.substr(0, end);
  bytes.remove_prefix(end + 1);
  return trimmed(line);
}

std::string_view takeWord(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n"));
  text.remove_prefix(word.size());
  return word;
}

std::int64_t wholeNumber(std::string_view word) {
  std::int64_t number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return number;
}

double realNumber(std::string_view word) { return std::strtod(std::string(word).c_str(), nullptr); }

Result<Header> takeHeader(std::string_view& bytes) {
  Header header;
  std::optional<std::string_view> line;
  while ((line = takeHeaderLine(bytes)) && !line->empty()) {
    if (line->starts_with("EXPOSURE=")) header.exposure *= realNumber(line->substr(9));
    if (!line->starts_with("FORMAT=")) continue;
    header.xyz = line->ends_with("32-bit_rle_xyze");
    if (!header.xyz && !line->ends_with("32-bit_rle_rgbe")) {
      return failure("its FORMAT is neither 32-bit_rle_rgbe nor 32-bit_rle_xyze");
    }
  }
  const bool exposureFits = header.exposure > 1e-12 && header.exposure < 1e12;
  if (!exposureFits) return failure("its EXPOSURE is not a usable positive number");
  line = takeHeaderLine(bytes);
  if (!line) return truncated();

  const std::string_view rows = takeWord(*line);
  const std::int64_t height = wholeNumber(takeWord(*line));
  const std::string_view columns = takeWord(*line);
  const std::int64_t width = wholeNumber(takeWord(*line));
  if ((rows != "-Y" && rows != "+Y") || (columns != "+X" && columns != "-X")) {
    return failure("its header does not end in a size by rows, such as \"-Y 512 +X 1024\"");
  }
  if (const Result<> fits = checkPictureSize(width, height); !fits) return failure(fits.error());
  header.width = static_cast<int>(width);
  header.height = static_cast<int>(height);
  header.bottomUp = rows == "+Y";
  header.rightToLeft = columns == "-X";
  return header;
}

/// Reads one row into four planes.
Result<> takeRow(std::string_view& bytes, std::size_t width, std::uint8_t* planes) {
  const auto* start = reinterpret_cast<const std::uint8_t*>(bytes.data());
  if (bytes.size() < 4) return truncated();
  if (!hdrAllowsRuns(static_cast<int>(width)) || start[0] != 2 || start[1] != 2 || start[2] > 127) {
    if (bytes.size() < 4 * width) return truncated();
    for (std::size_t byte = 0; byte < 4 * width; ++byte) {
      planes[byte % 4 * width + byte / 4] = start[byte];
    }
    bytes.remove_prefix(4 * width);
    return {};
  }
  if (start[2] * 256U + start[3] != width) return failure("a row has the wrong length");
  const std::uint8_t* in = start + 4;
  const std::uint8_t* end = start + bytes.size();
  for (std::uint8_t* out = planes; out < planes + 4 * width;) {
    if (end - in < 2) return truncated();
    const bool repeats = *in > 128;
    const int count = *in++ - (repeats ? 128 : 0);
    if (count == 0 || count > planes + 4 * width - out) return failure("a row is damaged");
    if (!repeats && end - in < count) return truncated();
    out = repeats ? std::fill_n(out, count, *in) : std::copy_n(in, count, out);
    in += repeats ? 1 : count;
  }
  bytes.remove_prefix(in - start);
  return {};
}

std::vector<vec3> rgbFromXyze(const std::vector<std::uint8_t>& planes) {
  const mat3 rgbFromXyz(3.2406F, -0.9689F, 0.0557F, -1.5372F, 1.8758F, -0.2040F, -0.4986F, 0.0415F,
                        1.0570F);
  const std::size_t width = planes.size() / 4;
  std::vector<vec3> row(width);
  for (std::size_t x = 0; x < width; ++x) {
    row[x] = rgbFromXyz * vec3(planes[x], planes[width + x], planes[2 * width + x]) *
             std::ldexp(1.F, planes[3 * width + x] - 136);
  }
  return row;
}

}  // namespace

Result<Image> decodeHdr(std::string_view bytes) {
  const Result<Header> header = takeHeader(bytes);
  if (!header) return failure(header.error());
  const auto width = static_cast<std::size_t>(header->width);
  const std::size_t shortestRow = 4 + 8 * (width / 127);
  if (bytes.size() < shortestRow * header->height) return truncated();

  RadianceImage radiance(header->width, header->height);
  std::vector<std::uint8_t> planes(4 * width);
  for (int row = 0; row < header->height; ++row) {
    if (const Result<> read = takeRow(bytes, width, planes.data()); !read)
      return failure(read.error());
    for (std::size_t plane = 0; header->rightToLeft && plane < 4; ++plane) {
      std::reverse(planes.data() + plane * width, planes.data() + (plane + 1) * width);
    }
    const int y = header->bottomUp ? header->height - 1 - row : row;
    if (header->xyz) {
      radiance.set(0, y, rgbFromXyze(planes));
    } else {
      radiance.setRgbeRow(y, planes.data());
    }
  }
  Image image = std::move(radiance).finish();
  image.scale /= static_cast<float>(header->exposure);
  return image;
}

Result<Image> decodePfm(std::string_view bytes) {
  const std::size_t channels = takeWord(bytes) == "PF" ? 3 : 1;
  const std::int64_t width = wholeNumber(takeWord(bytes));
  const std::int64_t height = wholeNumber(takeWord(bytes));
  const bool bigEndian = realNumber(takeWord(bytes)) > 0;
  if (const Result<> fits = checkPictureSize(width, height); !fits) return failure(fits.error());
  if (!takeHeaderLine(bytes) ||
      bytes.size() / (4 * channels) < static_cast<std::size_t>(width * height)) {
    return truncated();
  }
  RadianceImage radiance(static_cast<int>(width), static_cast<int>(height));
  std::vector<vec3> row(static_cast<std::size_t>(width));
  for (auto y = static_cast<int>(height - 1); y >= 0; --y) {
    for (vec3& color : row) {
      for (int channel = 0; channel < 3; ++channel) {
        std::array<char, 4> value{};
        bytes.copy(value.data(), 4, 4 * (channel % channels));
        if (bigEndian) std::ranges::reverse(value);
        color[channel] = std::bit_cast<float>(value);
      }
      bytes.remove_prefix(4 * channels);
    }
    radiance.set(0, y, row);
  }
  return std::move(radiance).finish();
}

}  // namespace mirrorball
