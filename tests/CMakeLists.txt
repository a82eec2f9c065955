find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(CHECK QUIET IMPORTED_TARGET check)
endif()
find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(NOT CHECK_FOUND OR NOT Python3_FOUND OR CMAKE_CROSSCOMPILING OR NOT TARGET layerc_compiler)
    message(NOTICE "layerc: ALL TESTS ARE SKIPPED. They need Check, Python 3 and a native build "
                   "without -static; `sh tests/run.sh` sets that up.")
    return()
endif()

set(LAYERC_DATA_DIR "" CACHE PATH "A folder of real projects' data, with packing/ and unity/ in it")

include(support/support.cmake)

file(GLOB areas CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
foreach(area IN LISTS areas)
    cmake_path(GET area PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
