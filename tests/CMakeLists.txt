find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(searchlab_test_support STATIC
    support/english.cpp support/registry.cpp support/fixtures.cpp support/reference_search.cpp
    support/system_$<IF:$<BOOL:${WIN32}>,windows,unix>.cpp)
target_link_libraries(searchlab_test_support PUBLIC searchlab_core Qt6::Test)
target_compile_definitions(searchlab_test_support PRIVATE SEARCHLAB_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

# One program for a folder, and one CTest test for each of its NAME_test.cpp files.
function(searchlab_tests folder)
    searchlab_sources(sources ${folder})
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    searchlab_unite(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE searchlab_test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES LABELS ${folder} TIMEOUT 900 ENVIRONMENT SEARCHLAB_LANGUAGE=en)
    endforeach()
endfunction()

searchlab_tests(core)
target_precompile_headers(core_tests PRIVATE <QTest> <QJsonObject> <chrono> <memory> <mutex> <ranges> <stop_token>)
# The linker sends our own allocations through core/memory/allocation_fault.cpp. Replacing operator new would
# take it away from the sanitizers.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    target_link_options(core_tests PRIVATE LINKER:--wrap=_Znwm,--wrap=calloc,--wrap=mmap,--wrap=mremap)
    target_compile_definitions(core_tests PRIVATE SEARCHLAB_WRAPS_ALLOCATIONS)
endif()

searchlab_tests(cli)
target_compile_definitions(cli_tests PRIVATE SEARCHLAB_CLI="$<TARGET_FILE:searchlab-cli>")
add_dependencies(cli_tests searchlab-cli)

if(SEARCHLAB_GUI)
    searchlab_tests(ui searchlab_ui)
    target_compile_options(ui_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    target_precompile_headers(ui_tests PRIVATE <QTest> <QtWidgets> <chrono> <memory> <mutex> <ranges> <stop_token>)
    target_compile_definitions(ui_tests PRIVATE SEARCHLAB_APP="$<TARGET_FILE:searchlab>")
    add_dependencies(ui_tests searchlab)
    qt_import_plugins(ui_tests INCLUDE Qt6::QOffscreenIntegrationPlugin) # if Qt is static
endif()

if(SEARCHLAB_GUI AND SEARCHLAB_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
