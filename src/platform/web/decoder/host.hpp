// What web/worker/main.ts supplies to the two programs that it runs. Bytes come in by two steps:
// a call gives their count, and `take` copies them straight to where they belong. A negative count
// is minus the length of an error's text, which is taken in the same way.
#pragma once

#include <cstddef>

#define HOST_IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name

namespace mirrorball::web::host {

void HOST_IMPORT(take)(void* destination);

// A file may be larger than a size_t can say, so these count in doubles.
double HOST_IMPORT(openFile)(const char* path, std::size_t length);
double HOST_IMPORT(openBuiltIn)(const char* name, std::size_t length);
double HOST_IMPORT(resolveUrl)(const char* from, std::size_t fromLength, const char* reference,
                               std::size_t referenceLength);

struct ImageHeader {
  int width = 0;
  int height = 0;
  float scale = 1;
};

/// Fills in the header and offers the texels.
double HOST_IMPORT(decodeExr)(const char* bytes, std::size_t size, ImageHeader* header);

void HOST_IMPORT(progress)(const char* name, std::size_t length, float share);

// A job ends in one of these.
void HOST_IMPORT(deliver)(const void* head, std::size_t headSize, const void* body,
                          std::size_t bodySize);
void HOST_IMPORT(fail)(const char* message, std::size_t length);
/// Does not return. For std::set_new_handler.
void HOST_IMPORT(outOfMemory)();

}  // namespace mirrorball::web::host
