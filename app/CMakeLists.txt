searchlab_sources(common_sources common)
add_library(searchlab_arguments STATIC ${common_sources})
target_link_libraries(searchlab_arguments PUBLIC searchlab_core)

searchlab_sources(cli_sources cli)
add_executable(searchlab-cli ${cli_sources})
searchlab_unite(searchlab-cli)
target_link_libraries(searchlab-cli PRIVATE searchlab_arguments)
target_precompile_headers(searchlab-cli REUSE_FROM searchlab_core)

if(SEARCHLAB_GUI)
    searchlab_sources(gui_sources gui)
    add_executable(searchlab ${gui_sources})
    searchlab_unite(searchlab)
    target_link_libraries(searchlab PRIVATE searchlab_arguments searchlab_ui)
endif()

include(packaging.cmake)
