# One project, two targets: the native program, and with emcmake the site. docs/building.md explains.
cmake_minimum_required(VERSION 4.4)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The first macOS with std::to_chars for floats")
project(Mirrorball VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Environment mapping, from a skybox to image-based lighting")

if(WIN32 OR APPLE)
  set(system_lacks_gles ON)
endif()
option(MIRRORBALL_DESKTOP_GL "Draw with desktop GL 3.3 core instead of GLES 3" ${system_lacks_gles})
option(MIRRORBALL_WEB_DEV "Link the wasm quickly instead of making it small" OFF)
option(MIRRORBALL_TESTS "Offer the test targets" ON)

include(cmake/compiler.cmake)
include(cmake/sources.cmake)
include(cmake/libraries.cmake)

# One static library per folder of src/. Each may use only those before it.
function(mirrorball_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(mirrorball_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(mirrorball_${name} PUBLIC ${ARGN})
  target_compile_options(mirrorball_${name} PRIVATE ${MIRRORBALL_WARNINGS})
endfunction()

mirrorball_layer(core glm)
mirrorball_layer(scene mirrorball_core yyjson)
mirrorball_layer(io mirrorball_scene stb tinyobjloader openexr minizip)
mirrorball_layer(gl mirrorball_core gl_api)
mirrorball_layer(passes mirrorball_gl mirrorball_io)
mirrorball_layer(renderer mirrorball_passes)
mirrorball_layer(app mirrorball_renderer)
mirrorball_layer(ui mirrorball_app imgui)
target_include_directories(mirrorball_core PUBLIC src shaders)
target_compile_definitions(mirrorball_core PUBLIC MIRRORBALL_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  set(MIRRORBALL_GENERATED_DIR ${PROJECT_SOURCE_DIR}/build/native/generated
      CACHE PATH "Where a native build's `assets` target wrote its files")
  if(NOT EXISTS ${MIRRORBALL_GENERATED_DIR}/assets)
    message(FATAL_ERROR "Build the native `assets` target first, or run scripts/build web.")
  endif()
  # The site is built small, except for the loops that read every byte of a user's file.
  file(GLOB hot_sources src/io/tinyobjloader.cpp src/io/obj_*.cpp src/io/normals.cpp src/io/hdr.cpp
       src/io/radiance_image.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
  include(cmake/notices.cmake)
  include(cmake/web.cmake)
else()
  set(MIRRORBALL_GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)
  include(cmake/generate.cmake)
  include(cmake/assets.cmake)
  include(cmake/native.cmake)
  include(cmake/notices.cmake)
  include(cmake/install.cmake)
  if(MIRRORBALL_TESTS)
    include(cmake/tests.cmake)
  endif()
endif()
