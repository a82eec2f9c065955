# cmake -DRE2C=program [-DSOURCE=file.re] -DOUTPUT=file -P generate_lexer.cmake
#
# What re2c writes differs between its versions, so the first line records the hash of the source.
# That is how a test tells that the checked-in copy is fresh.
if(NOT SOURCE)
    set(SOURCE ${CMAKE_CURRENT_LIST_DIR}/lexer.re)
endif()
cmake_path(GET SOURCE FILENAME name)
execute_process(
    COMMAND ${RE2C} -W -Werror --no-version --no-generation-date -i ${SOURCE}
    OUTPUT_VARIABLE code
    COMMAND_ERROR_IS_FATAL ANY)
file(SHA256 ${SOURCE} hash)
file(WRITE ${OUTPUT} "/* From ${name} with SHA-256 ${hash}. Do not edit. */\n${code}")
