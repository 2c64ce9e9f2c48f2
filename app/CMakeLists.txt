file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(normlab ${sources})
target_link_libraries(normlab PRIVATE normlab_ui CLI11::CLI11)
target_compile_options(normlab PRIVATE -O1)
