# Install rules. Include this after the targets are defined.
include(GNUInstallDirs)

set(private_libraries lib/normlab)
set(kernels normlab_kernels_baseline normlab_kernels_avx2 normlab_kernels_avx512)
# The build folder is laid out as an installation. Otherwise CMake pads its search paths with empty entries, and the
# program would load libraries from the current folder.
set_target_properties(normlab ${kernels} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
set_target_properties(normlab PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_libraries}")
set_target_properties(${kernels} PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS normlab RUNTIME DESTINATION bin)
install(TARGETS ${kernels} LIBRARY DESTINATION ${private_libraries})

# GCC 16's runtime is newer than Debian's. It cannot be linked statically: exceptions that pass through Qt then abort.
foreach(library libstdc++.so.6 libgcc_s.so.1)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  file(REAL_PATH "${path}" path)
  install(FILES "${path}" DESTINATION ${private_libraries} RENAME ${library})
endforeach()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
