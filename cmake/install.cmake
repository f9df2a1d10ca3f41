# `cmake --install` and `cpack`. The program looks for ../share/mirrorball beside itself, so the
# installed tree works wherever it is moved.
install(TARGETS mirrorball RUNTIME DESTINATION bin)
install(DIRECTORY shaders assets ${MIRRORBALL_GENERATED_DIR}/assets DESTINATION share/mirrorball)
install(FILES LICENSE README.md ${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt
        DESTINATION share/doc/mirrorball)

set(CPACK_PACKAGE_NAME mirrorball)
string(TOLOWER "mirrorball-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_STRIP_FILES ON)
include(CPack)
