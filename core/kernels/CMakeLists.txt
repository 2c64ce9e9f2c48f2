# Eigen's templates have the same names under every -march, so in one binary the linker could hand AVX-512 code to a
# baseline caller. Each instruction set is therefore a shared library that hides all but one function.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)

function(add_kernels name march)
  set(target normlab_kernels_${name})
  add_library(${target} SHARED ${sources})
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  # Without Eigen's fast math, sqrt is exact, also for infinity.
  target_compile_definitions(${target} PRIVATE NORMLAB_KERNELS_ENTRY=${target} EIGEN_FAST_MATH=0)
  target_compile_options(${target} PRIVATE -O3 -march=${march} -ffp-contract=fast -fno-math-errno
    -Wno-ignored-attributes ${ARGN})
  target_include_directories(${target} SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE Eigen3::Eigen)
  target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_precompile_headers(${target} PRIVATE <Eigen/Core>)
endfunction()

add_kernels(baseline x86-64)
add_kernels(avx2 x86-64-v3)
add_kernels(avx512 x86-64-v4 -mprefer-vector-width=512)
