set(package ${CMAKE_CURRENT_LIST_DIR})
set(contents "Search Lab.app/Contents")

set_target_properties(searchlab PROPERTIES
    OUTPUT_NAME "Search Lab"
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_BUNDLE_NAME "Search Lab"
    MACOSX_BUNDLE_GUI_IDENTIFIER searchlab.app
    MACOSX_BUNDLE_ICON_FILE searchlab.icns
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
set_target_properties(searchlab-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS searchlab BUNDLE DESTINATION .)
install(TARGETS searchlab-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES ${package}/searchlab.icns ${package}/notices.txt ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${contents}/Resources)

# --export draws on no screen. An ARM Mac runs nothing unsigned, but takes a signature that names nobody.
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/platforms/libqoffscreen.dylib
        DESTINATION ${contents}/PlugIns/platforms)
find_program(SEARCHLAB_MACDEPLOYQT macdeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
install(CODE "execute_process(COMMAND [[${SEARCHLAB_MACDEPLOYQT}]] \"\${CMAKE_INSTALL_PREFIX}/Search Lab.app\" -codesign=-
                              COMMAND_ERROR_IS_FATAL ANY)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME searchlab-${PROJECT_VERSION}-macos)
set(CPACK_DMG_VOLUME_NAME "Search Lab")
include(CPack)
