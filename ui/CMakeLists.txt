find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)

searchlab_sources(ui_sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(searchlab_ui STATIC ${ui_sources})
set_target_properties(searchlab_ui PROPERTIES AUTOMOC ON)
target_link_libraries(searchlab_ui PUBLIC searchlab_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
searchlab_unite(searchlab_ui)
target_compile_options(searchlab_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:${SEARCHLAB_UI_OPTIMIZE}>)
target_precompile_headers(searchlab_ui PRIVATE
    <QtWidgets> <algorithm> <chrono> <functional> <memory> <mutex> <optional> <ranges> <span> <thread> <vector>)
