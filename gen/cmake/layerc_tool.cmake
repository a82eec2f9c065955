# Which layerc program a build runs, and whether it can run one at all. The source tree and the
# installed package both use this.
cmake_policy(VERSION 3.21)

set(LAYERC_EXECUTABLE "" CACHE FILEPATH "A layerc that runs on this machine, to use in the build")

# Sets `result` to LAYERC_EXECUTABLE, or else to `packaged`, or else to a layerc on the host's PATH,
# or else to nothing. A prefix is never searched: in a cross build its programs are the target's.
function(layerc_impl_find_host_tool result packaged)
    if(LAYERC_EXECUTABLE)
        cmake_path(ABSOLUTE_PATH LAYERC_EXECUTABLE BASE_DIRECTORY "${CMAKE_SOURCE_DIR}"
                   OUTPUT_VARIABLE layerc_found)
        execute_process(COMMAND "${layerc_found}" --version
                        WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
                        OUTPUT_VARIABLE answer ERROR_QUIET TIMEOUT 60)
        if(NOT answer MATCHES "^layerc [0-9]")
            message(FATAL_ERROR "LAYERC_EXECUTABLE is not a layerc that runs on this machine:\n"
                                "  ${layerc_found}")
        endif()
    elseif(packaged)
        set(layerc_found "${packaged}")
    else()
        set(layerc_found NOTFOUND)
        find_program(layerc_found layerc PATHS ${CMAKE_PROGRAM_PATH} ENV PATH
                     NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
    endif()
    set(${result} "${layerc_found}" PARENT_SCOPE)
endfunction()

# Tells layerc_generate() its tool, a target or a path, and the folder of layerc.h. Imported targets
# would not do: they are unknown outside the directory that called find_package().
function(layerc_impl_register tool runtime_folder)
    set_property(GLOBAL PROPERTY LAYERC_IMPL_TOOL "${tool}")
    set_property(GLOBAL PROPERTY LAYERC_IMPL_RUNTIME_FOLDER "${runtime_folder}")
endfunction()

# Such a CMake would refuse each custom command and target in turn, without naming the folder.
function(layerc_impl_check_build_folder)
    if(CMAKE_CURRENT_BINARY_DIR MATCHES "#" AND CMAKE_VERSION VERSION_LESS 3.30)
        message(FATAL_ERROR "layerc: the path of the build folder has a '#' in it, and CMake before "
                            "3.30 cannot generate files there. Build in another folder, or with "
                            "a later CMake and Ninja:\n  ${CMAKE_CURRENT_BINARY_DIR}")
    endif()
endfunction()
