# The assets that src/tools makes at build time: the packed skies, the models, the textures and the course.
set(made ${MIRRORBALL_GENERATED_DIR}/assets)
file(MAKE_DIRECTORY ${made}/skies ${made}/models ${made}/textures)
set(made_files)

foreach(photograph ${MIRRORBALL_SKY_PHOTOGRAPHS})
  get_filename_component(name ${photograph} NAME_WE)
  set(quality_and_turn 96 0)
  if(name STREQUAL sunset) # Preloaded on every page, and turned so that the camera faces the sea.
    set(quality_and_turn 94 100)
  endif()
  add_custom_command(OUTPUT ${made}/skies/${name}.sky
                     COMMAND pack_sky ${photograph} ${made}/skies/${name}.sky ${quality_and_turn}
                     DEPENDS pack_sky ${photograph} COMMENT "Packing the sky ${name}" VERBATIM)
  list(APPEND made_files ${made}/skies/${name}.sky)
endforeach()

set(models)
foreach(name lamp bollard bench terrace)
  list(APPEND models ${made}/models/${name}.obj ${made}/models/${name}.mtl)
endforeach()
set(textures)
foreach(name brick wall iron brass)
  foreach(map color normal orm)
    list(APPEND textures ${made}/textures/${name}-${map}.jpg)
  endforeach()
endforeach()
foreach(kind models textures)
  add_custom_command(OUTPUT ${${kind}} COMMAND make_${kind} ${made}/${kind} DEPENDS make_${kind}
                     COMMENT "Making the ${kind}" VERBATIM)
  list(APPEND made_files ${${kind}})
endforeach()

file(GLOB_RECURSE quotable CONFIGURE_DEPENDS assets/lessons/*.md shaders/*.glsl src/*.cpp)
add_custom_command(OUTPUT ${made}/course/index.json COMMAND make_course ${PROJECT_SOURCE_DIR} ${made}/course
                   DEPENDS make_course assets/course.json ${quotable} COMMENT "Making the course" VERBATIM)
list(APPEND made_files ${made}/course/index.json)

add_custom_target(scene_assets DEPENDS ${made_files})
add_dependencies(assets scene_assets)
