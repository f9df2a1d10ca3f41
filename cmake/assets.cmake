# The assets that src/tools makes at build time: the packed skies, the models and the textures.
set(made ${MIRRORBALL_GENERATED_DIR}/assets)
file(MAKE_DIRECTORY ${made}/skies ${made}/models ${made}/textures)
set(made_files)

foreach(photograph ${MIRRORBALL_SKY_PHOTOGRAPHS})
  get_filename_component(name ${photograph} NAME_WE)
  add_custom_command(OUTPUT ${made}/skies/${name}.sky
                     COMMAND pack_sky ${photograph} ${made}/skies/${name}.sky 96
                     DEPENDS pack_sky ${photograph} COMMENT "Packing the sky ${name}" VERBATIM)
  list(APPEND made_files ${made}/skies/${name}.sky)
endforeach()

add_custom_target(scene_assets DEPENDS ${made_files})
add_dependencies(assets scene_assets)
