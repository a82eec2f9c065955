# The npm package: layerc as WebAssembly, for those who have Node.js and no C compiler. A build under
# emcmake leaves it in layerc-VERSION.tgz.
set(staged ${PROJECT_BINARY_DIR}/npm_package)

set_target_properties(layerc PROPERTIES OUTPUT_NAME program RUNTIME_OUTPUT_DIRECTORY ${staged})
# The code is optimised as it is compiled. A higher level here would only add slow passes.
target_link_options(layerc PRIVATE
    -O1 -sENVIRONMENT=node -sMODULARIZE -sINVOKE_RUN=0 -sEXIT_RUNTIME -sFILESYSTEM=0
    -sEXPORTED_RUNTIME_METHODS=callMain -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=4MB)

configure_file(package.json.in ${staged}/package.json @ONLY)
file(GLOB runtime_headers CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/runtime/*.h ${PROJECT_SOURCE_DIR}/runtime/*/*.h)
foreach(header IN LISTS runtime_headers)
    cmake_path(GET header FILENAME name)
    configure_file(${header} ${staged}/include/${name} COPYONLY)
endforeach()
foreach(file layerc.mjs host.mjs README.md)
    configure_file(${file} ${staged}/${file} COPYONLY)
endforeach()

find_program(LAYERC_NPM npm REQUIRED)
add_custom_target(npm_pack ALL
    COMMAND ${LAYERC_NPM} pack --silent --offline --cache npm_cache ${staged}
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    VERBATIM)
add_dependencies(npm_pack layerc)
