file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(normlab_ui STATIC ${sources})
set_target_properties(normlab_ui PROPERTIES AUTOMOC ON)
target_link_libraries(normlab_ui
  PUBLIC normlab_core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
  PRIVATE Qt6::Svg PkgConfig::cgif)
target_precompile_headers(normlab_ui PRIVATE <QtWidgets> <qcustomplot.h> <format> <ranges> <thread>)
