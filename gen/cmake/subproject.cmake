# Inside another project, layerc is a build tool and not a part of the product, so it drops what it
# has inherited for the product's sake. All of this is scoped to layerc's own directory.

foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_LIBRARIES LINK_OPTIONS)
    set_property(DIRECTORY PROPERTY ${property} "")
endforeach()

foreach(switch AUTOMOC AUTORCC AUTOUIC COMPILE_WARNING_AS_ERROR INCLUDE_CURRENT_DIR
               INTERPROCEDURAL_OPTIMIZATION MACOSX_BUNDLE UNITY_BUILD WIN32_EXECUTABLE)
    set(CMAKE_${switch} OFF)
endforeach()

foreach(linter CLANG_TIDY CPPCHECK CPPLINT INCLUDE_WHAT_YOU_USE)
    set(CMAKE_C_${linter} "")
endforeach()

set(CMAKE_FOLDER layerc)

# The tool is optimised in every configuration, since a debug build runs it as often as any other.
if(MSVC OR CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
        string(TOUPPER "${configuration}" configuration)
        set(CMAKE_C_FLAGS_${configuration} "")
    endforeach()
    add_compile_options(-O2)
    if(NOT LAYERC_WERROR)
        # CMAKE_C_FLAGS must stay, as it may describe the toolchain, and it may hold -Werror.
        add_compile_options(-w)
    endif()
endif()
