include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(package ${CMAKE_CURRENT_SOURCE_DIR}/package)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/searchlab)
set(SEARCHLAB_MAINTAINER "The Search Lab developers <maintainers@searchlab.invalid>"
    CACHE STRING "The name and address that the package gives for its maintainer")
find_program(SEARCHLAB_PYTHON3 python3)
find_program(SEARCHLAB_GZIP gzip)

# Installs what a command prints, compressed as Debian asks. It runs on installing, when the programs exist.
function(searchlab_install_output name destination)
    if(NOT SEARCHLAB_PYTHON3 OR NOT SEARCHLAB_GZIP OR CMAKE_CROSSCOMPILING)
        return()
    endif()
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    list(JOIN ARGN "]] [[" command)
    install(CODE "execute_process(COMMAND [[${command}]] COMMAND [[${SEARCHLAB_GZIP}]] -9n
                                  OUTPUT_FILE [[${file}]] COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${file} DESTINATION ${destination})
endfunction()

function(searchlab_install_program program)
    install(TARGETS ${program})
    # A Qt outside the system's folders must still be found after installing.
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    searchlab_install_output(${program}.1 ${CMAKE_INSTALL_MANDIR}/man1
                             ${SEARCHLAB_PYTHON3} ${package}/manual_page.py $<TARGET_FILE:${program}>)
endfunction()

searchlab_install_program(searchlab-cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${package}/copyright
        DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents} PATTERN screenshots EXCLUDE)
string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${package}/changelog.in changelog @ONLY)
searchlab_install_output(changelog ${documents} ${CMAKE_COMMAND} -E cat ${CMAKE_CURRENT_BINARY_DIR}/changelog)
find_program(SEARCHLAB_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(translation IN LISTS translations)
    get_filename_component(name ${translation} NAME_WE)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    install(CODE "execute_process(COMMAND [[${SEARCHLAB_LRELEASE}]] [[${translation}]] -qm [[${catalogue}]]
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${catalogue} DESTINATION ${CMAKE_INSTALL_DATADIR}/searchlab/translations)
endforeach()
if(SEARCHLAB_GUI)
    searchlab_install_program(searchlab)
    install(FILES ${desktop}/searchlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${desktop}/searchlab.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${desktop}/searchlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME searchlab)
set(CPACK_PACKAGE_CONTACT ${SEARCHLAB_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop app for teaching search algorithms")
set(CPACK_PACKAGE_DESCRIPTION "Steps through BFS, uniform-cost search, A* and others
on maps, grids and puzzles, compares and audits heuristics, and makes
worksheets and figures.")
set(CPACK_STRIP_FILES ON)
# Otherwise the folders' modes would follow the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugins and fonts at run time, so no library names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, bubblewrap, shared-mime-info, hicolor-icon-theme")
include(CPack)
