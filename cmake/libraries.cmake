# The libraries that both targets share, each built from the few files that Mirrorball needs.

# third_party(NAME INCLUDE dirs... [SOURCES files...] [DEFINE macros...] [LINK targets...])
function(third_party name)
  cmake_parse_arguments(arg "" "" "INCLUDE;SOURCES;DEFINE;LINK" ${ARGN})
  if(arg_SOURCES)
    set(scope PUBLIC)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${arg_SOURCES})
    target_compile_options(${name} PRIVATE -w)
  else()
    set(scope INTERFACE)
    add_library(${name} INTERFACE)
  endif()
  target_include_directories(${name} SYSTEM ${scope} ${arg_INCLUDE})
  target_compile_definitions(${name} ${scope} ${arg_DEFINE})
  target_link_libraries(${name} ${scope} ${arg_LINK})
endfunction()

set(glue ${PROJECT_BINARY_DIR}/third_party)

third_party(glm INCLUDE ${glm_SOURCE_DIR})

third_party(yyjson INCLUDE ${yyjson_SOURCE_DIR}/src SOURCES ${yyjson_SOURCE_DIR}/src/yyjson.c
            DEFINE YYJSON_DISABLE_UTILS=1)
target_compile_definitions(yyjson PRIVATE YYJSON_DISABLE_WRITER=1 YYJSON_DISABLE_NON_STANDARD=1)

# entity.c knows HTML's named characters, such as &times;.
third_party(md4c INCLUDE ${md4c_SOURCE_DIR}/src
            SOURCES ${md4c_SOURCE_DIR}/src/md4c.c ${md4c_SOURCE_DIR}/src/entity.c)

foreach(header stb_image stb_image_write)
  string(TOUPPER ${header} macro)
  file(CONFIGURE OUTPUT ${glue}/${header}.c
       CONTENT "#define ${macro}_IMPLEMENTATION\n#include <${header}.h>\n")
  list(APPEND stb_sources ${glue}/${header}.c)
endforeach()
third_party(stb INCLUDE ${stb_SOURCE_DIR} SOURCES ${stb_sources}
            DEFINE STBI_NO_STDIO STBI_FAILURE_USERMSG STBI_NO_GIF STBI_NO_PIC STBI_NO_PSD STBI_NO_PNM)
target_compile_definitions(stb PRIVATE STBI_NO_HDR STBI_NO_LINEAR)

# It brings earcut, with which src/io/obj/triangulation.cpp cuts concave faces.
third_party(tinyobjloader INCLUDE ${tinyobjloader_SOURCE_DIR}
            SOURCES ${tinyobjloader_SOURCE_DIR}/tiny_obj_loader.cc)

set(zlib_sources adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
list(TRANSFORM zlib_sources REPLACE ".+" "${zlib_SOURCE_DIR}/\\0.c")
third_party(zlib INCLUDE ${zlib_SOURCE_DIR} SOURCES ${zlib_sources})

set(minizip_dir ${zlib_SOURCE_DIR}/contrib/minizip)
third_party(minizip INCLUDE ${minizip_dir} LINK zlib
            SOURCES ${minizip_dir}/unzip.c ${minizip_dir}/zip.c ${minizip_dir}/ioapi.c)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT USE_FILE32API)

# OpenEXR's C core alone: single-threaded, and with only Imath's half.h.
set(exr_core ${openexr_SOURCE_DIR}/src/lib/OpenEXRCore)
file(GLOB exr_sources ${exr_core}/*.c)
file(CONFIGURE OUTPUT ${glue}/OpenEXRConfig.h CONTENT [[
#define OPENEXR_VERSION_MAJOR 3
#define OPENEXR_VERSION_MINOR 1
#define OPENEXR_VERSION_PATCH 13
#define OPENEXR_EXPORT
]])
file(CONFIGURE OUTPUT ${glue}/ImathConfig.h CONTENT [[
#define IMATH_VERSION_MAJOR 3
#define IMATH_VERSION_MINOR 1
#define IMATH_LIKELY(x) (x)
#define IMATH_UNLIKELY(x) (x)
]])
file(CONFIGURE OUTPUT ${glue}/OpenEXRConfigInternal.h CONTENT "")
file(CONFIGURE OUTPUT ${glue}/IlmThreadConfig.h CONTENT "")
third_party(openexr INCLUDE ${exr_core} ${glue} SOURCES ${exr_sources} LINK zlib)
target_include_directories(openexr PRIVATE ${imath_SOURCE_DIR}/src/Imath)

# meshoptimizer's source brings cgltf.
file(CONFIGURE OUTPUT ${glue}/cgltf.c CONTENT "#define CGLTF_IMPLEMENTATION\n#include <cgltf.h>\n")
third_party(cgltf INCLUDE ${meshoptimizer_SOURCE_DIR}/extern SOURCES ${glue}/cgltf.c)

set(meshopt_sources indexcodec vertexcodec vertexfilter)
list(TRANSFORM meshopt_sources REPLACE ".+" "${meshoptimizer_SOURCE_DIR}/src/\\0.cpp")
third_party(meshoptimizer INCLUDE ${meshoptimizer_SOURCE_DIR}/src SOURCES ${meshopt_sources})

# Draco's decoder, for the meshes that glTF allows. Its files share heavy headers, so they are
# compiled as one.
set(draco_sources attributes/*.cc compression/decode.cc compression/attributes/*_decoder*.cc
    compression/bit_coders/*_decoder.cc compression/entropy/symbol_decoding.cc
    compression/mesh/*_decoder*.cc compression/point_cloud/point_cloud_decoder.cc
    core/bit_utils.cc core/bounding_box.cc core/data_buffer.cc core/decoder_buffer.cc core/divide.cc
    core/draco_types.cc core/hash_utils.cc core/options.cc core/quantization_utils.cc
    mesh/corner_table.cc mesh/mesh.cc mesh/mesh_attribute_corner_table.cc mesh/mesh_misc_functions.cc
    metadata/geometry_metadata.cc metadata/metadata.cc metadata/metadata_decoder.cc
    point_cloud/point_cloud.cc)
list(TRANSFORM draco_sources PREPEND ${draco_SOURCE_DIR}/src/draco/)
file(GLOB draco_sources ${draco_sources})
list(FILTER draco_sources EXCLUDE REGEX "(_test|/kd_tree_[a-z_]+)\\.cc$")
file(CONFIGURE OUTPUT ${glue}/draco/draco_features.h CONTENT [[
#define DRACO_MESH_COMPRESSION_SUPPORTED
#define DRACO_NORMAL_ENCODING_SUPPORTED
#define DRACO_STANDARD_EDGEBREAKER_SUPPORTED
]])
third_party(draco INCLUDE ${draco_SOURCE_DIR}/src ${glue} SOURCES ${draco_sources})
set_target_properties(draco PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_STANDARD 17)

# libwebp's decoder. A file for another processor's instructions compiles to nothing.
file(GLOB webp_sources ${webp_SOURCE_DIR}/src/dec/*.c ${webp_SOURCE_DIR}/src/dsp/*.c
     ${webp_SOURCE_DIR}/src/utils/*.c)
list(FILTER webp_sources EXCLUDE REGEX "(enc|cost|ssim|writer|mips|msa)[a-z0-9_]*\\.c$")
third_party(webp INCLUDE ${webp_SOURCE_DIR}/src SOURCES ${webp_sources})
target_include_directories(webp PRIVATE ${webp_SOURCE_DIR})

# What src/gl/api.hpp includes and links.
add_library(gl_api INTERFACE)
if(MIRRORBALL_DESKTOP_GL AND NOT EMSCRIPTEN)
  set(OpenGL_GL_PREFERENCE GLVND)
  find_package(OpenGL REQUIRED)
  if(NOT WIN32 AND NOT APPLE) # There a static copy keeps the package whole.
    find_package(GLEW QUIET)
  endif()
  if(NOT GLEW_FOUND)
    mirrorball_source(glew ${github}/nigels-com/glew/releases/download/glew-2.2.0/glew-2.2.0.tgz)
    third_party(glew INCLUDE ${glew_SOURCE_DIR}/include SOURCES ${glew_SOURCE_DIR}/src/glew.c
                DEFINE GLEW_STATIC GLEW_NO_GLU LINK OpenGL::GL)
    add_library(GLEW::GLEW ALIAS glew)
  endif()
  target_link_libraries(gl_api INTERFACE GLEW::GLEW OpenGL::GL)
  target_compile_definitions(gl_api INTERFACE MIRRORBALL_DESKTOP_GL GLEW_NO_GLU GL_SILENCE_DEPRECATION)
else()
  target_compile_definitions(gl_api INTERFACE IMGUI_IMPL_OPENGL_ES3)
  if(NOT EMSCRIPTEN)
    find_library(GLES_LIBRARY GLESv2 REQUIRED)
    target_link_libraries(gl_api INTERFACE ${GLES_LIBRARY})
  endif()
endif()

set(imgui_sources imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_opengl3
                  misc/cpp/imgui_stdlib)
list(TRANSFORM imgui_sources REPLACE ".+" "${imgui_SOURCE_DIR}/\\0.cpp")
third_party(imgui SOURCES ${imgui_sources} LINK gl_api ${CMAKE_DL_LIBS}
            INCLUDE ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends ${imgui_SOURCE_DIR}/misc/cpp
            DEFINE IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS
                   IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
