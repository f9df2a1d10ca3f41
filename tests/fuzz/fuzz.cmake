# The fuzzer, which needs Clang: see tests/fuzz/run. The project's own code is compiled again with
# the sanitizers, and the libraries are linked as they are.
file(GLOB_RECURSE fuzzed_sources CONFIGURE_DEPENDS src/core/*.cpp src/scene/*.cpp src/io/*.cpp
     src/course/*.cpp src/gl/shader_sources.cpp src/gl/glsl_text.cpp)
list(FILTER fuzzed_sources EXCLUDE REGEX "course/checking") # It needs a GPU.
set(fuzzer_sources tests/fuzz/fuzzer.cpp tests/fuzz/seeds.cpp)
add_executable(fuzzer EXCLUDE_FROM_ALL ${fuzzer_sources})
target_include_directories(fuzzer PRIVATE src tests)
target_link_libraries(fuzzer PRIVATE glm yyjson stb tinyobjloader openexr minizip cgltf meshoptimizer draco webp md4c)
if(MIRRORBALL_FUZZ)
  set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_sources(fuzzer PRIVATE ${fuzzed_sources} tests/support/io_fixtures.cpp
                 tests/support/gltf_fixtures.cpp tests/support/model_promises.cpp)
  target_compile_definitions(fuzzer PRIVATE _GLIBCXX_ASSERTIONS)
  target_compile_options(fuzzer PRIVATE ${sanitizers} -O1 -gline-tables-only)
  target_link_options(fuzzer PRIVATE ${sanitizers})
endif()
