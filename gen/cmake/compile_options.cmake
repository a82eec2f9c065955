# How layerc's own C is compiled. Everything is private to the target, so that none of it reaches a
# project that includes this one.
function(layerc_set_compile_options target)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${LAYERC_WERROR}>:/WX>)
        set_target_properties(${target} PROPERTIES C_STANDARD 11)
    elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wformat=2 -Wundef
            $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings>
            $<$<BOOL:${LAYERC_WERROR}>:-Werror>)
    endif()
    if(MINGW)
        # The printf of the oldest C runtime knows neither %zu nor C99's rules for snprintf.
        target_compile_definitions(${target} PRIVATE __USE_MINGW_ANSI_STDIO=1)
    elseif(WIN32)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_definitions(${target} PRIVATE
            _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
    endif()
endfunction()
