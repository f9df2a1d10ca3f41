// What cameras and editors store beside a picture's texels, in a JPEG's segments or the chunks of a
// PNG or WebP. Whatever is absent or damaged is left empty.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mirrorball {

/// Its views point into the file.
struct PhotoMetadata {
  std::string_view exif;  ///< From its TIFF header on.
  std::string xmp;

  // These are found only in a JPEG.
  std::string iccProfile;
  std::string_view isoGainMap;   ///< As ISO 21496-1 defines it.
  bool hasMorePictures = false;  ///< It has a Multi-Picture Format index.
  std::size_t headerSize = 0;    ///< Where the compressed texels start.
};

PhotoMetadata readPhotoMetadata(std::string_view file);

bool isJpeg(std::string_view file);
bool isPng(std::string_view file);
bool isWebp(std::string_view file);

}  // namespace mirrorball
