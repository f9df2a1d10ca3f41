# The wasm programs. scripts/lib/site.ts bundles them with the scripts and assets into dist/.
set(platform ${PROJECT_SOURCE_DIR}/src/platform/web)

function(mirrorball_wasm name)
  cmake_parse_arguments(arg "" "SUFFIX;LIBRARY" "SOURCES;OPTIONS" ${ARGN})
  add_executable(${name} ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES SUFFIX ${arg_SUFFIX})
  target_compile_options(${name} PRIVATE ${MIRRORBALL_WARNINGS})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARY})
  target_link_options(${name} PRIVATE --no-entry -msimd128 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
                      ${arg_OPTIONS})
endfunction()

# The application. Without dynamic execution it runs where a policy allows only 'wasm-unsafe-eval'.
file(GLOB page_sources CONFIGURE_DEPENDS ${platform}/page/*.cpp)
# The page decodes only the preloaded sky, which is a JPEG. All other pictures go to the worker.
add_library(stb_jpeg OBJECT ${glue}/stb_image.c)
target_link_libraries(stb_jpeg PRIVATE stb)
target_compile_definitions(stb_jpeg PRIVATE STBI_ONLY_JPEG STBI_NO_LINEAR)
mirrorball_wasm(page SUFFIX .js LIBRARY mirrorball_ui SOURCES ${page_sources} $<TARGET_OBJECTS:stb_jpeg> OPTIONS
  -sMODULARIZE -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sINITIAL_HEAP=8MB -sMAXIMUM_MEMORY=2GB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,specialHTMLTargets,FS_createPath,FS_createDataFile
  --profiling-funcs -Wl,--no-demangle)
# The split goes by the functions' names, and then drops them.
find_program(NODE node REQUIRED)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(OUTPUT page-first.wasm page-panels.wasm DEPENDS page scripts/lib/split_page.ts
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/lib/split_page.ts ${binaryen} ${PROJECT_BINARY_DIR}
  COMMENT "Splitting the panels off the page's wasm" VERBATIM)
add_custom_target(split_page ALL DEPENDS page-first.wasm)

# The worker's programs have no glue code, so that it starts quickly.
set(standalone -sSTANDALONE_WASM -sFILESYSTEM=0 -sMAXIMUM_MEMORY=4GB -sERROR_ON_UNDEFINED_SYMBOLS=0
               -sWARN_ON_UNDEFINED_SYMBOLS=0)
# A browser optimises a function only between calls. Left alone, Binaryen would fold a whole loader
# into one function that is called once, and so is never optimised.
list(APPEND standalone -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
mirrorball_wasm(decoder SUFFIX .wasm LIBRARY mirrorball_io OPTIONS ${standalone}
  SOURCES ${platform}/decoder/decoder_main.cpp ${platform}/decoder/worker_files.cpp)
file(GLOB codec_sources CONFIGURE_DEPENDS ${platform}/decoder/codecs/*.cpp)
foreach(source ${codec_sources})
  cmake_path(GET source STEM name)
  mirrorball_wasm(${name}_codec SUFFIX .wasm LIBRARY mirrorball_io OPTIONS ${standalone} SOURCES ${source})
  set_target_properties(${name}_codec PROPERTIES OUTPUT_NAME ${name})
endforeach()

# The first frame has 500 KB in all. What does no work per texel or triangle is built for size alone.
if(NOT MIRRORBALL_WEB_DEV)
  foreach(target page mirrorball_gl mirrorball_techniques mirrorball_frame mirrorball_course mirrorball_app mirrorball_ui imgui yyjson)
    target_compile_options(${target} PRIVATE -Oz)
  endforeach()
  file(GLOB cold_sources CONFIGURE_DEPENDS src/core/text.cpp src/core/assets.cpp src/scene/*.cpp
       src/scene/file/*.cpp src/scene/material/*.cpp src/scene/settings/*.cpp src/scene/graph/camera*.cpp
       src/scene/graph/picking.cpp src/scene/graph/pose.cpp src/scene/graph/scene_graph.cpp
       src/io/loading/*.cpp src/io/files/*.cpp src/io/export/bake_export.cpp
       src/io/sky/letter_cube.cpp src/render/*.cpp)
  list(FILTER cold_sources EXCLUDE REGEX "(draw_scene|map_arrays|stale_regions|view|measures)\\.cpp$")
  set_property(SOURCE ${cold_sources} APPEND PROPERTY COMPILE_OPTIONS -Oz)
  set_property(SOURCE src/techniques/sky/distant_lights.cpp APPEND PROPERTY COMPILE_OPTIONS -Os)
  # Only the worker parses OBJ files, and it is not needed for the first frame.
  file(GLOB obj_sources CONFIGURE_DEPENDS src/io/obj/*.cpp)
  set_property(SOURCE ${obj_sources} APPEND PROPERTY COMPILE_OPTIONS -O3)
  target_compile_options(tinyobjloader PRIVATE -O3)
  target_link_options(decoder PRIVATE -O2)
  target_link_options(page PRIVATE -Oz)
  target_compile_definitions(yyjson PRIVATE yyjson_inline=inline YYJSON_DISABLE_FAST_FP_CONV=1
                                            YYJSON_DISABLE_NON_STANDARD=1)
endif()
