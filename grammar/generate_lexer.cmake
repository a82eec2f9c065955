# cmake -DRE2C=program -DOUTPUT=file -P generate_lexer.cmake
#
# What re2c writes differs between its versions, so the first line records the hash of lexer.re.
# That is how a test tells that the checked-in copy is fresh.
set(source ${CMAKE_CURRENT_LIST_DIR}/lexer.re)
execute_process(
    COMMAND ${RE2C} -W -Werror --no-version --no-generation-date -i ${source}
    OUTPUT_VARIABLE code
    COMMAND_ERROR_IS_FATAL ANY)
file(SHA256 ${source} hash)
file(WRITE ${OUTPUT} "/* From lexer.re with SHA-256 ${hash}. Do not edit. */\n${code}")
