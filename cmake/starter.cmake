# The small program of the lesson "write-your-own". It needs only GLFW, glm and GLES 3.
add_executable(starter src/starter/starter.cpp)
target_link_libraries(starter PRIVATE glm)
target_compile_options(starter PRIVATE ${MIRRORBALL_WARNINGS})
if(EMSCRIPTEN)
  set_target_properties(starter PROPERTIES SUFFIX .js)
  target_link_options(starter PRIVATE -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                      -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0)
  set(starter_test tests/web/starter.test.mjs)
else()
  target_link_libraries(starter PRIVATE glfw ${GLES_LIBRARY})
  add_dependencies(mirrorball starter)
  set(starter_test tests/native/starter.test.mjs)
endif()

enable_testing()
add_test(NAME starter COMMAND node --test ${starter_test} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
