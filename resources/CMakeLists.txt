file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM resource_files CMakeLists.txt)

# Every file here is compiled in under its own path, as in ":/lessons/01-ucs-against-astar.json".
set(entries "")
foreach(file IN LISTS resource_files)
    string(APPEND entries "<file alias=\"${file}\">${CMAKE_CURRENT_SOURCE_DIR}/${file}</file>\n")
endforeach()
# So is the manual, which Help shows.
file(GLOB manual_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ../docs/*.md ../docs/images/*.png)
foreach(file IN LISTS manual_files)
    string(APPEND entries "<file alias=\"${file}\">${PROJECT_SOURCE_DIR}/${file}</file>\n")
endforeach()
file(CONFIGURE OUTPUT searchlab.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
qt_add_resources(resource_code ${CMAKE_CURRENT_BINARY_DIR}/searchlab.qrc)

# A linker would drop a static library that nothing calls, so the objects go straight into each program.
add_library(searchlab_resource_objects OBJECT ${resource_code})
target_link_libraries(searchlab_resource_objects PRIVATE Qt6::Core)
add_library(searchlab_resources INTERFACE)
target_link_libraries(searchlab_resources INTERFACE $<TARGET_OBJECTS:searchlab_resource_objects>)
add_dependencies(searchlab_resources searchlab_resource_objects)
