#include "app/commands.h"
namespace normlab {
int window_command(const Arguments&) { return 1; }
}  // namespace normlab
