#include <csignal>

#include "app/commands.h"
#include "app/terminal.h"
#include "core/error.h"
#include "core/text.h"

namespace normlab {
namespace {

int dispatch(const Arguments& arguments) {
  if (arguments.command == "run") return run_command(arguments);
  if (arguments.command == "resume") return resume_command(arguments);
  if (arguments.command == "plot") return plot_command(arguments);
  return window_command(arguments);
}

}  // namespace
}  // namespace normlab

int main(int argc, char** argv) {
  using namespace normlab;
  // A write past a file size limit, or into a closed pipe, then fails like any other instead of ending the program.
  for (const int signal : {SIGXFSZ, SIGPIPE}) std::ignore = std::signal(signal, SIG_IGN);
  try {
    const auto arguments = parse_arguments(argc, argv);
    return arguments ? dispatch(*arguments) : 0;
  } catch (const InputError& error) {
    say(error.message());
    return 2;
  } catch (const std::bad_alloc&) {
    say(Text::tr("the machine ran out of memory"));
  } catch (const std::exception& error) {
    say(error.what());
  }
  return 1;
}
