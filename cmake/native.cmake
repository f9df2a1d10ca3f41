# The native program: a GLFW window, or EGL where there is no display.

# Uses the system's package where there is one, else builds upstream's with its own CMake files.
macro(system_or_upstream package url)
  if(NOT WIN32 AND NOT APPLE) # There a static copy keeps the package whole.
    find_package(${package} CONFIG QUIET)
  endif()
  if(NOT ${package}_FOUND)
    mirrorball_source(${package} ${url})
    FetchContent_GetProperties(${package} SOURCE_DIR upstream_source BINARY_DIR upstream_binary)
    add_subdirectory(${upstream_source} ${upstream_binary} EXCLUDE_FROM_ALL)
    set(${package}_UPSTREAM ${upstream_source})
  endif()
endmacro()

set(GLFW_BUILD_WAYLAND OFF CACHE BOOL "")
system_or_upstream(glfw3 ${github}/glfw/glfw/archive/refs/tags/3.4.tar.gz)
system_or_upstream(CLI11 ${github}/CLIUtils/CLI11/archive/refs/tags/v2.4.2.tar.gz)
find_package(Threads REQUIRED)

# Everything but main() is a library, so that the GPU tests can make a context the same way.
file(GLOB_RECURSE native_sources CONFIGURE_DEPENDS src/platform/native/*.cpp)
set(main_source ${PROJECT_SOURCE_DIR}/src/platform/native/main.cpp)
list(REMOVE_ITEM native_sources ${main_source})
add_library(mirrorball_native STATIC ${native_sources})
target_link_libraries(mirrorball_native PUBLIC mirrorball_ui glfw CLI11::CLI11 Threads::Threads)
target_compile_definitions(mirrorball_native PUBLIC GLFW_INCLUDE_NONE)
target_compile_options(mirrorball_native PRIVATE ${MIRRORBALL_WARNINGS})
add_dependencies(mirrorball_native assets)
if(NOT WIN32 AND NOT APPLE)
  find_library(EGL_LIBRARY EGL REQUIRED)
  target_link_libraries(mirrorball_native PUBLIC ${EGL_LIBRARY})
  target_compile_definitions(mirrorball_native PUBLIC MIRRORBALL_HAS_EGL)
endif()

# Only files named asset_roots.cpp learn where the checkout is, so the rest compile alike anywhere.
function(tell_checkout_paths)
  list(FILTER ARGN INCLUDE REGEX "/asset_roots\\.cpp$")
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_DEFINITIONS
               MIRRORBALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
               MIRRORBALL_GENERATED_DIR="${MIRRORBALL_GENERATED_DIR}")
endfunction()
tell_checkout_paths(${native_sources})

if(MSVC)
  target_sources(mirrorball_native INTERFACE ${PROJECT_SOURCE_DIR}/cmake/utf8.manifest)
endif()

add_executable(mirrorball ${main_source})
target_link_libraries(mirrorball PRIVATE mirrorball_native)
target_compile_options(mirrorball PRIVATE ${MIRRORBALL_WARNINGS})
