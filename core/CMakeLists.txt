# The algorithms are plain C++: this target cannot see Qt.
searchlab_sources(search_sources search)
add_library(searchlab_search STATIC ${search_sources})
target_include_directories(searchlab_search PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(searchlab_search PUBLIC Threads::Threads)

searchlab_sources(core_sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM core_sources ${search_sources})
add_library(searchlab_core STATIC ${core_sources})
searchlab_unite(searchlab_core)
target_link_libraries(searchlab_core PUBLIC searchlab_search searchlab_resources Qt6::Core)

if(MINGW)
    target_link_options(searchlab_core INTERFACE LINKER:--undefined=searchlabOrderThreadExit)
endif()

# Graph layout uses Boost.Graph's headers. They are slow to compile, so only one file sees them.
find_path(SEARCHLAB_BOOST_HEADERS boost/graph/kamada_kawai_spring_layout.hpp PATHS /usr/include REQUIRED
          NO_CMAKE_FIND_ROOT_PATH)
set(boost ${SEARCHLAB_BOOST_HEADERS})
if(CMAKE_CROSSCOMPILING) # the headers beside them are for another system
    set(boost ${CMAKE_CURRENT_BINARY_DIR}/include)
    file(MAKE_DIRECTORY ${boost})
    file(CREATE_LINK ${SEARCHLAB_BOOST_HEADERS}/boost ${boost}/boost SYMBOLIC)
endif()
target_include_directories(searchlab_core SYSTEM PRIVATE ${boost})
target_compile_definitions(searchlab_core PRIVATE BOOST_NO_CXX98_FUNCTION_BASE=) # which libc++ has dropped

# A QTI package is a zip, and so is a spreadsheet's own file.
if("libzip" IN_LIST searchlab_own_variants)
    find_path(SEARCHLAB_ZIP_HEADERS zip.h REQUIRED)
    find_library(SEARCHLAB_ZIP zip REQUIRED)
    target_include_directories(searchlab_core SYSTEM PRIVATE ${SEARCHLAB_ZIP_HEADERS})
    target_link_libraries(searchlab_core PRIVATE ${SEARCHLAB_ZIP})
else()
    find_package(Qt6 6.6 REQUIRED COMPONENTS Core OPTIONAL_COMPONENTS CorePrivate ZlibPrivate QUIET)
    target_link_libraries(searchlab_core PRIVATE Qt6::CorePrivate)
endif()
# A link is deflated. Where the system has no zlib, Qt brings its own.
if(TARGET Qt6::ZlibPrivate)
    target_link_libraries(searchlab_core PRIVATE Qt6::ZlibPrivate)
else()
    find_package(ZLIB REQUIRED)
    target_link_libraries(searchlab_core PRIVATE ZLIB::ZLIB)
endif()

target_compile_definitions(searchlab_core PUBLIC SEARCHLAB_VERSION="${PROJECT_VERSION}")
target_precompile_headers(searchlab_core PRIVATE
    <QJsonObject> <QRegularExpression> <QStringList>
    <algorithm> <chrono> <functional> <memory> <mutex> <optional> <ranges> <span> <stop_token> <vector>)
