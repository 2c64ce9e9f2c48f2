#pragma once

#include <QString>
#include <cstdint>
#include <vector>

#include "core/kernels/kernels.h"

namespace normlab {

/// An instruction set that the kernels are compiled for. Each rounds in its own way, so a run stays on one.
enum class Isa : std::uint8_t { baseline, avx2, avx512 };

QString name_of(Isa isa);
/// Throws InputError.
Isa isa_named(const QString& name);

bool is_supported(Isa isa);
/// Those that this processor has, the best last.
std::vector<Isa> supported_isas();
inline Isa best_isa() { return supported_isas().back(); }

/// The processor must have the set.
const kernels::Kernels& kernels_for(Isa isa);

}  // namespace normlab
