set(web ${CMAKE_CURRENT_LIST_DIR})

# The command line is no part of the site. The tests run it, to count and to time in a browser.
foreach(program searchlab searchlab-cli)
    set_target_properties(${program} PROPERTIES
        QT_WASM_INITIAL_MEMORY 128MB
        QT_WASM_MAXIMUM_MEMORY 2GB # small devices refuse to set more aside
        QT_WASM_PTHREAD_POOL_SIZE 8
        QT_WASM_EXTRA_EXPORTED_METHODS "wasmMemory,askApp,release"
        LINK_DEPENDS ${web}/library.js)
    target_link_options(${program} PRIVATE --js-library=${web}/library.js -sPTHREAD_POOL_SIZE_STRICT=0)
endforeach()
set_target_properties(searchlab-cli PROPERTIES EXCLUDE_FROM_ALL ON)

find_program(SEARCHLAB_PYTHON3 python3 REQUIRED)
set(SEARCHLAB_PYODIDE "" CACHE PATH "The folder of npm's package pyodide, in the version of app/web/package.json")
add_custom_target(site
    COMMAND ${SEARCHLAB_PYTHON3} ${web}/make_site.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} "${SEARCHLAB_PYODIDE}"
            ${PROJECT_BINARY_DIR}/site
    DEPENDS searchlab VERBATIM)
