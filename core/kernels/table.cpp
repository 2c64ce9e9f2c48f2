#include "core/kernels/parts.h"

// Built on first use: a global constructor would run this library's instructions on every processor.
extern "C" const normlab::kernels::Kernels* NORMLAB_KERNELS_ENTRY() {
  using namespace normlab::kernels;
  static const Kernels table = [] {
    Kernels made{};
    for (auto* add : {add_linear, add_norm, add_attention, add_elementwise, add_residual, add_loss, add_update})
      add(made);
    return made;
  }();
  return &table;
}
