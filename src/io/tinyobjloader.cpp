// Compiles tinyobjloader, which reads MTL files for mtl.cpp.
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
