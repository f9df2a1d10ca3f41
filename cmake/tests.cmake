# The C++ test programs. None is built by default: name the target, or `tests` for all of them.
enable_testing()
set(INSTALL_GTEST OFF CACHE BOOL "")
system_or_upstream(GTest ${github}/google/googletest/archive/refs/tags/v1.14.0.tar.gz)
add_custom_target(tests)

set(MIRRORBALL_TEST_FILTER "" CACHE STRING "Build only the test files whose path matches this regex")

# mirrorball_tests(FOLDER LIBRARY...) builds tests/FOLDER/*.cpp and tests/support as FOLDER_tests.
function(mirrorball_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS tests/${folder}/*.cpp tests/support/*.cpp)
  if(MIRRORBALL_TEST_FILTER)
    set(unwanted ${sources})
    list(FILTER unwanted INCLUDE REGEX "_test\\.cpp$")
    list(FILTER unwanted EXCLUDE REGEX "${MIRRORBALL_TEST_FILTER}")
    list(REMOVE_ITEM sources ${unwanted} "")
  endif()
  tell_checkout_paths(${sources})
  set(target ${folder}_tests)
  add_executable(${target} EXCLUDE_FROM_ALL ${sources})
  target_include_directories(${target} PRIVATE tests)
  target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock_main)
  # Test bodies are long and run once, so optimising them costs more than it saves.
  target_compile_options(${target} PRIVATE ${MIRRORBALL_WARNINGS} $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
  add_dependencies(${target} assets)
  add_dependencies(tests ${target})
  add_test(NAME ${folder} COMMAND ${target} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

mirrorball_tests(unit mirrorball_ui)
mirrorball_tests(gpu mirrorball_native)
include(tests/fuzz/fuzz.cmake)
