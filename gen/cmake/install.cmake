# The install rules and the archive. Installed files find each other by relative paths, so the
# whole tree can be moved. The package files go under share/, where a build for any target looks.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/layerc)
set(pkgconfig_folder ${CMAKE_INSTALL_DATADIR}/pkgconfig)

function(layerc_path_between result from to)
    cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/" NORMALIZE)
    cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/" NORMALIZE)
    cmake_path(RELATIVE_PATH to BASE_DIRECTORY "${from}")
    string(REGEX REPLACE "/$" "" to "${to}")
    set(${result} "${to}" PARENT_SCOPE)
endfunction()

layerc_path_between(package_to_bin "${package_folder}" "${CMAKE_INSTALL_BINDIR}")
layerc_path_between(package_to_include "${package_folder}" "${CMAKE_INSTALL_INCLUDEDIR}")
layerc_path_between(package_to_lib "${package_folder}" "${CMAKE_INSTALL_LIBDIR}")
layerc_path_between(library_pkgconfig_to_prefix "${CMAKE_INSTALL_LIBDIR}/pkgconfig" .)
layerc_path_between(prefix_to_lib . "${CMAKE_INSTALL_LIBDIR}")
layerc_path_between(pkgconfig_to_prefix "${pkgconfig_folder}" .)
layerc_path_between(prefix_to_bin . "${CMAKE_INSTALL_BINDIR}")
layerc_path_between(prefix_to_include . "${CMAKE_INSTALL_INCLUDEDIR}")

set(has_compiler FALSE)
if(TARGET layerc_compiler)
    set(has_compiler TRUE)
endif()

# Not the top of the build tree, where find_package() would take these for a working package.
set(staged ${PROJECT_BINARY_DIR}/to_install)
configure_file(${CMAKE_CURRENT_LIST_DIR}/layerc-config.cmake.in ${staged}/layerc-config.cmake @ONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/layerc.pc.in ${staged}/layerc.pc @ONLY)
write_basic_package_version_file(${staged}/layerc-config-version.cmake
    VERSION ${PROJECT_VERSION} COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

file(GLOB runtime_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/runtime/*.h)

install(TARGETS layerc RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
if(has_compiler)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/layerc-compiler.pc.in ${staged}/layerc-compiler.pc @ONLY)
    install(TARGETS layerc_compiler)
    # Building the target layerc alone must be enough for an install.
    add_dependencies(layerc layerc_compiler)
    install(FILES ${staged}/layerc-compiler.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
install(FILES ${runtime_headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/gen/cli/layerc.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${staged}/layerc.pc DESTINATION ${pkgconfig_folder})
install(FILES ${staged}/layerc-config.cmake ${staged}/layerc-config-version.cmake
              ${CMAKE_CURRENT_LIST_DIR}/layerc_arguments.cmake
              ${CMAKE_CURRENT_LIST_DIR}/layerc_clashes.cmake
              ${CMAKE_CURRENT_LIST_DIR}/layerc_generate.cmake
              ${CMAKE_CURRENT_LIST_DIR}/layerc_tool.cmake
        DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    else()
        set(CPACK_GENERATOR TGZ)
    endif()
    set(CPACK_PACKAGE_FILE_NAME
        layerc-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${PROJECT_DESCRIPTION})
    set(CPACK_STRIP_FILES ON)
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_SOURCE_GENERATOR TGZ)
    set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/node_modules/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
    include(CPack)
endif()
