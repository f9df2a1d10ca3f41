#include "io/image/photo_metadata.hpp"

#include <bit>
#include <cstdint>
#include <string_view>

#include "io/files/binary_reader.hpp"

namespace mirrorball {
namespace {

using std::string_view_literals::operator""sv;

constexpr std::string_view kExifLabel = "Exif\0\0"sv;

bool takeLabel(std::string_view& data, std::string_view label) {
  const bool found = data.starts_with(label);
  if (found) data.remove_prefix(label.size());
  return found;
}

/// Stepping from one segment to the next passes over the JPEG thumbnail that Exif may hold.
PhotoMetadata readJpeg(std::string_view file) {
  constexpr std::uint8_t kMarker = 0xFF;
  constexpr std::uint8_t kStartOfScan = 0xDA;
  PhotoMetadata metadata;
  BinaryReader reader(file, std::endian::big);
  reader.seek(2);
  while (reader.u8() == kMarker) {
    std::uint8_t type = kMarker;
    while (type == kMarker) type = reader.u8();
    if (type == kStartOfScan) break;
    std::string_view data = reader.take(reader.u16() - 2U);
    if (takeLabel(data, kExifLabel)) {
      if (metadata.exif.empty()) metadata.exif = data;
    } else if (takeLabel(data, "http://ns.adobe.com/xap/1.0/\0"sv)) {
      metadata.xmp += data;
    } else if (takeLabel(data, "ICC_PROFILE\0"sv) && data.size() > 2) {
      metadata.iccProfile += data.substr(2);  // After the piece's number, and how many there are.
    } else if (takeLabel(data, "urn:iso:std:iso:ts:21496:-1\0"sv)) {
      metadata.isoGainMap = data;
    } else if (data.starts_with("MPF\0"sv)) {
      metadata.hasMorePictures = true;
    }
  }
  metadata.headerSize = reader.position();
  return metadata;
}

PhotoMetadata readPng(std::string_view file) {
  PhotoMetadata metadata;
  BinaryReader reader(file, std::endian::big);
  for (reader.seek(8); !reader.ranOut();) {
    const std::uint32_t size = reader.u32();
    const std::string_view type = reader.take(4);
    std::string_view data = reader.take(size);
    if (type == "eXIf") metadata.exif = data;
    if (type == "iTXt" && takeLabel(data, "XML:com.adobe.xmp\0"sv)) metadata.xmp = data;
    reader.u32();  // The checksum.
  }
  return metadata;
}

PhotoMetadata readWebp(std::string_view file) {
  PhotoMetadata metadata;
  BinaryReader reader(file, std::endian::little);
  for (reader.seek(12); !reader.ranOut();) {
    const std::string_view type = reader.take(4);
    const std::string_view data = reader.take(reader.u32());
    if (type == "EXIF") metadata.exif = data;
    if (type == "XMP ") metadata.xmp = data;
    reader.take(data.size() % 2);  // Chunks start at even offsets.
  }
  return metadata;
}

}  // namespace

bool isJpeg(std::string_view file) { return file.starts_with("\xFF\xD8\xFF"); }

bool isPng(std::string_view file) { return file.starts_with("\x89PNG"); }

bool isWebp(std::string_view file) {
  return file.starts_with("RIFF") && file.size() >= 12 && file.substr(8, 4) == "WEBP";
}

PhotoMetadata readPhotoMetadata(std::string_view file) {
  PhotoMetadata metadata;
  if (isJpeg(file)) metadata = readJpeg(file);
  if (isPng(file)) metadata = readPng(file);
  if (isWebp(file)) metadata = readWebp(file);
  takeLabel(metadata.exif, kExifLabel);  // Some writers copy it from a JPEG with the rest.
  return metadata;
}

}  // namespace mirrorball
