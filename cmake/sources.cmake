# Where third-party files come from: .deps/src/NAME if scripts/setup put them there, else upstream.
include(FetchContent)
set(local_sources ${PROJECT_SOURCE_DIR}/.deps/src)

# Sets NAME_SOURCE_DIR. The library's own build files are not read.
macro(mirrorball_source name url)
  if(EXISTS ${local_sources}/${name})
    string(TOUPPER ${name} upper_name)
    set(FETCHCONTENT_SOURCE_DIR_${upper_name} ${local_sources}/${name})
  endif()
  FetchContent_Declare(${name} URL ${url} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
endmacro()

set(github https://github.com)
mirrorball_source(glm ${github}/g-truc/glm/archive/refs/tags/0.9.9.8.tar.gz)
mirrorball_source(imgui ${github}/ocornut/imgui/archive/refs/tags/v1.90.1.tar.gz)
mirrorball_source(stb ${github}/nothings/stb/archive/5c205738c191bcb0abc65c4febfa9bd25ff35234.tar.gz)
mirrorball_source(tinyobjloader ${github}/tinyobjloader/tinyobjloader/archive/refs/tags/v2.0.0rc13.tar.gz)
mirrorball_source(yyjson ${github}/ibireme/yyjson/archive/refs/tags/0.10.0.tar.gz)
mirrorball_source(openexr ${github}/AcademySoftwareFoundation/openexr/archive/refs/tags/v3.1.13.tar.gz)
mirrorball_source(imath ${github}/AcademySoftwareFoundation/Imath/archive/refs/tags/v3.1.12.tar.gz)
mirrorball_source(zlib ${github}/madler/zlib/archive/refs/tags/v1.3.1.tar.gz)
mirrorball_source(inter ${github}/rsms/inter/releases/download/v4.0/Inter-4.0.zip)
mirrorball_source(jetbrains_mono ${github}/JetBrains/JetBrainsMono/releases/download/v2.242/JetBrainsMono-2.242.zip)

if(EMSCRIPTEN)
  return() # The rest is input to the native `assets` target.
endif()

# MIRRORBALL_SKY_PHOTOGRAPHS lists the panoramas that could be had. The generated sky needs none.
set(MIRRORBALL_SKY_DIR ${local_sources}/skies CACHE PATH "Folder of the five EXR panoramas")
if(NOT EXISTS ${MIRRORBALL_SKY_DIR})
  set(MIRRORBALL_SKY_DIR ${PROJECT_BINARY_DIR}/skies)
  set(blender https://raw.githubusercontent.com/blender/blender/v3.4.1)
  foreach(name sunset forest interior studio night)
    set(sky ${MIRRORBALL_SKY_DIR}/${name}.exr)
    if(NOT EXISTS ${sky})
      file(DOWNLOAD ${blender}/release/datafiles/studiolights/world/${name}.exr ${sky}.part
           STATUS status INACTIVITY_TIMEOUT 20)
      if(status MATCHES "^0;")
        file(RENAME ${sky}.part ${sky})
      else()
        message(WARNING "Building without the sky \"${name}\": ${status}")
      endif()
    endif()
  endforeach()
endif()
file(GLOB MIRRORBALL_SKY_PHOTOGRAPHS ${MIRRORBALL_SKY_DIR}/*.exr)
