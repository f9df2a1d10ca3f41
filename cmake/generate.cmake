# The `assets` target: files made at build time, under MIRRORBALL_GENERATED_DIR. Each src/tools/NAME.cpp
# is a program called NAME that cmake/assets.cmake can run.
add_custom_target(assets)

file(GLOB tool_sources CONFIGURE_DEPENDS src/tools/*.cpp)
foreach(source ${tool_sources})
  get_filename_component(tool ${source} NAME_WE)
  add_executable(${tool} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${tool} PRIVATE mirrorball_io)
  target_compile_options(${tool} PRIVATE ${MIRRORBALL_WARNINGS})
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tools)
endforeach()

target_link_libraries(make_course PRIVATE mirrorball_course)
target_link_libraries(hide_solutions PRIVATE mirrorball_course)

# Fonts keep only the characters that the interface shows. Without hb-subset they are copied whole.
find_program(HB_SUBSET hb-subset)
function(mirrorball_font name folder file unicodes)
  file(GLOB_RECURSE matches ${folder}/${file})
  list(GET matches 0 source)
  set(output ${MIRRORBALL_GENERATED_DIR}/assets/fonts/${name}.ttf)
  if(HB_SUBSET)
    set(command ${HB_SUBSET} ${source} --output-file=${output} --unicodes=${unicodes} --no-hinting
                --desubroutinize --drop-tables+=GSUB,GPOS,GDEF)
  else()
    set(command ${CMAKE_COMMAND} -E copy ${source} ${output})
  endif()
  add_custom_command(OUTPUT ${output} COMMAND ${command} DEPENDS ${source} VERBATIM)
  add_custom_target(font_${name} DEPENDS ${output})
  add_dependencies(assets font_${name})
endfunction()

file(MAKE_DIRECTORY ${MIRRORBALL_GENERATED_DIR}/assets/fonts)
set(ascii 20-7E)
set(latin ${ascii},A0-FF)
set(greek 391-3A9,3B1-3C9)
set(punctuation 2013,2014,2018,2019,201C,201D,2022,2026,2032,2039,203A)
set(maths 2080-2082,2190-2193,2202,2211,2212,221A,221E,222B,2248,2260,2264,2265)
mirrorball_font(ui ${inter_SOURCE_DIR} Inter-Regular.otf ${latin},${greek},${punctuation},${maths})
mirrorball_font(ui_bold ${inter_SOURCE_DIR} Inter-SemiBold.otf ${ascii},B0,B7,D7,${punctuation})
mirrorball_font(mono ${jetbrains_mono_SOURCE_DIR} JetBrainsMono-Regular.ttf ${ascii},B0,B2,B7,D7,2212)
