set(package ${CMAKE_CURRENT_LIST_DIR})
enable_language(RC)
configure_file(${package}/searchlab.rc.in searchlab.rc @ONLY)

set(programs searchlab-cli)
if(SEARCHLAB_GUI)
    list(APPEND programs searchlab)
endif()
foreach(program IN LISTS programs)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/searchlab.rc)
    # Or Qt would add a second table of versions.
    set_target_properties(${program} PROPERTIES QT_TARGET_WINDOWS_RC_FILE ${CMAKE_CURRENT_BINARY_DIR}/searchlab.rc)
    install(TARGETS ${program} RUNTIME DESTINATION .)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES ${package}/notices.txt DESTINATION . RENAME NOTICES.txt)

# --export draws on no screen.
if(SEARCHLAB_GUI AND QT6_IS_SHARED_LIBS_BUILD)
    find_program(SEARCHLAB_WINDEPLOYQT windeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
    install(CODE "execute_process(COMMAND [[${SEARCHLAB_WINDEPLOYQT}]] --compiler-runtime --no-translations
                                          --no-opengl-sw \"\${CMAKE_INSTALL_PREFIX}/searchlab.exe\"
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/platforms/qoffscreen.dll DESTINATION platforms)
elseif(SEARCHLAB_GUI)
    qt_import_plugins(searchlab INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME searchlab-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
set(CPACK_MODULE_PATH ${package}) # for NSIS.template.in
set(CPACK_SEARCHLAB_ICON ${package}/searchlab.ico)
include(CPack)
