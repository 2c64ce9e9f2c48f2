# Each NAME_test.cpp holds one Qt Test class and is one CTest test. A folder's tests share a precompiled header.
function(add_test_folder folder library)
  file(GLOB support CONFIGURE_DEPENDS ${folder}/support/*.cpp)
  add_library(${folder}_test_support OBJECT ${support})
  target_link_libraries(${folder}_test_support PUBLIC ${library} Qt6::Test)
  target_compile_definitions(${folder}_test_support PUBLIC FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  target_compile_options(${folder}_test_support PUBLIC -O1)
  target_precompile_headers(${folder}_test_support PRIVATE <QTest> <format> <random> <ranges> ${ARGN})

  file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE ${folder}_test_support)
    target_precompile_headers(${name} REUSE_FROM ${folder}_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
  endforeach()
endfunction()

add_test_folder(core normlab_core <QtCore> <nlohmann/json.hpp>)
add_test_folder(ui normlab_ui <QtWidgets> <qcustomplot.h>)

# These run the real program.
add_test_folder(app normlab_core <QtCore>)
target_compile_definitions(app_test_support PUBLIC NORMLAB_PROGRAM="$<TARGET_FILE:normlab>")
target_link_libraries(app_test_support PUBLIC Qt6::Gui)
add_dependencies(app_test_support normlab)

# Compiled here so that it stays in step with the core; fuzz/run links and runs it.
add_library(study_fuzzer OBJECT fuzz/study_fuzzer.cpp)
target_link_libraries(study_fuzzer PRIVATE normlab_core)

add_executable(window_bench benchmarks/window_bench.cpp)
set_target_properties(window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(window_bench PRIVATE ui_test_support)
target_precompile_headers(window_bench REUSE_FROM ui_test_support)
