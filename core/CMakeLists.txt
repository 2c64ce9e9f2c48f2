file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/kernels/")
add_library(normlab_core STATIC ${sources})
target_link_libraries(normlab_core PUBLIC Qt6::Core nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(normlab_core PUBLIC NORMLAB_VERSION="${PROJECT_VERSION}")
target_precompile_headers(normlab_core PRIVATE
  <QCoreApplication> <QDir> <algorithm> <chrono> <format> <functional> <ranges> <thread> <nlohmann/json.hpp>)
