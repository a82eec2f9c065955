add_library(layerc_runtime INTERFACE)
add_library(layerc::runtime ALIAS layerc_runtime)
target_include_directories(layerc_runtime INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
