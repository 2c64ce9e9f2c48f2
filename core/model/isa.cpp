#include "core/model/isa.h"

#include <array>
#include <utility>

#include "core/error.h"
#include "core/settings/keys.h"
#include "core/text.h"

namespace normlab {
namespace {

QStringList names() { return {"baseline", "avx2", "avx512"}; }

}  // namespace

QString name_of(Isa isa) { return names().at(std::to_underlying(isa)); }

Isa isa_named(const QString& name) {
  const qsizetype index = names().indexOf(name.toLower());
  if (index >= 0) return static_cast<Isa>(index);
  throw InputError(
      fill(Text::tr("isa %1 must be one of auto, %2%3"), name, names().join(", "), suggestion(name, names())));
}

bool is_supported(Isa isa) {
  if (isa == Isa::avx512) return __builtin_cpu_supports("x86-64-v4");
  return isa == Isa::baseline || __builtin_cpu_supports("x86-64-v3");
}

std::vector<Isa> supported_isas() {
  std::vector all{Isa::baseline, Isa::avx2, Isa::avx512};
  std::erase_if(all, [](Isa isa) { return !is_supported(isa); });
  return all;
}

const kernels::Kernels& kernels_for(Isa isa) {
  constexpr std::array entries{normlab_kernels_baseline, normlab_kernels_avx2, normlab_kernels_avx512};
  return *entries.at(std::to_underlying(isa))();
}

}  // namespace normlab
