find_package(benchmark 1.7 REQUIRED)

searchlab_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(searchlab-bench EXCLUDE_FROM_ALL ${sources})
searchlab_unite(searchlab-bench)
target_link_libraries(searchlab-bench PRIVATE searchlab_test_support searchlab_ui benchmark::benchmark)
target_compile_definitions(searchlab-bench PRIVATE
    SEARCHLAB_CLI="$<TARGET_FILE:searchlab-cli>" SEARCHLAB_BENCHMARKS="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(searchlab-bench searchlab-cli)
