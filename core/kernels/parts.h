#pragma once

#include "core/kernels/kernels.h"

// Each file of kernels enters its own into the table.
namespace normlab::kernels {

void add_linear(Kernels& table);
void add_norm(Kernels& table);
void add_attention(Kernels& table);
void add_elementwise(Kernels& table);
void add_residual(Kernels& table);
void add_loss(Kernels& table);
void add_update(Kernels& table);

}  // namespace normlab::kernels
