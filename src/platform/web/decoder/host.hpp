// What web/worker/main.ts supplies to the programs that it runs. Bytes come in by two steps:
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

// For codec.hpp. Running a codec gives 0 or an error, and `nextPiece` offers what it has given.
double HOST_IMPORT(runCodec)(const char* name, std::size_t length, const char* bytes,
                             std::size_t size);
void HOST_IMPORT(givePiece)(const void* data, std::size_t size);
std::size_t HOST_IMPORT(nextPiece)();

void HOST_IMPORT(progress)(const char* name, std::size_t length, float share);

// A job's output is written straight into the buffer that goes to the page.
void HOST_IMPORT(beginOutput)(std::size_t size);
void HOST_IMPORT(writeOutput)(const void* data, std::size_t size);

// A job ends in one of these.
void HOST_IMPORT(deliver)(const char* name, std::size_t length);
void HOST_IMPORT(fail)(const char* message, std::size_t length);
/// Does not return. For std::set_new_handler.
void HOST_IMPORT(outOfMemory)();

}  // namespace mirrorball::web::host
