#include "core/settings/placements.h"

#include <QtGlobal>
#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

namespace normlab {
namespace {

Wiring post(const Site& /*site*/) { return {.out = true}; }
Wiring pre(const Site& /*site*/) { return {.in = true}; }
Wiring bare(const Site& /*site*/) { return {}; }

Wiring admin(const Site& site) {
  const double n = site.sublayers();
  return {.out = true, .skip = std::sqrt((n + 1) / std::log(n + 1) - 1)};
}

Wiring keel(const Site& site) {
  if (site.block > 0) return {.in = true, .out = true, .skip = site.sublayers()};
  return {.in = true, .out = site.sublayer == Sublayer::ffn};
}

double layerscale_start(int depth) {
  if (depth <= 18) return 0.1;
  return depth <= 24 ? 1e-5 : 1e-6;
}

constexpr auto table = std::to_array<Placement>({
    {.name = "post", .title = QT_TRANSLATE_NOOP("normlab", "Post-norm"), .wire = post},
    {.name = "pre", .title = QT_TRANSLATE_NOOP("normlab", "Pre-norm"), .wire = pre},
    {.name = "sandwich",
     .title = QT_TRANSLATE_NOOP("normlab", "Sandwich"),
     .wire = [](const Site&) { return Wiring{.in = true, .branch = true}; }},
    {.name = "scaled",
     .title = QT_TRANSLATE_NOOP("normlab", "Scaled pre-norm"),
     .wire = [](const Site& site) { return Wiring{.in = true, .scale = 1 / std::sqrt(site.sublayers())}; }},
    {.name = "deepnorm",
     .title = QT_TRANSLATE_NOOP("normlab", "DeepNorm"),
     .wire = [](const Site& site) { return Wiring{.out = true, .skip = std::pow(site.sublayers(), 0.25)}; },
     .start_scale = [](int depth) { return std::pow(8.0 * depth, -0.25); }},
    {.name = "resi-dual", .title = QT_TRANSLATE_NOOP("normlab", "ResiDual"), .wire = post, .dual = true},
    {.name = "none", .title = QT_TRANSLATE_NOOP("normlab", "No norm"), .wire = bare},
    {.name = "reordered",
     .title = QT_TRANSLATE_NOOP("normlab", "Reordered"),
     .wire = [](const Site&) { return Wiring{.branch = true}; }},
    {.name = "mix",
     .title = QT_TRANSLATE_NOOP("normlab", "Mix-LN"),
     .wire = [](const Site& site) { return site.block < site.depth / 4 ? post(site) : pre(site); }},
    {.name = "ln-scaling",
     .title = QT_TRANSLATE_NOOP("normlab", "LN scaling"),
     .wire = [](const Site& site) { return Wiring{.in = true, .input_scale = 1 / std::sqrt(site.block + 1.0)}; }},
    {.name = "rezero",
     .title = QT_TRANSLATE_NOOP("normlab", "ReZero"),
     .wire = bare,
     .gate = Gate::per_block,
     .gate_start = [](int) { return 0.0; }},
    {.name = "layerscale",
     .title = QT_TRANSLATE_NOOP("normlab", "LayerScale"),
     .wire = pre,
     .gate = Gate::per_channel,
     .gate_start = layerscale_start},
    {.name = "admin", .title = QT_TRANSLATE_NOOP("normlab", "Admin"), .wire = admin},
    {.name = "keel", .title = QT_TRANSLATE_NOOP("normlab", "Keel"), .wire = keel},
    {.name = "custom",
     .title = QT_TRANSLATE_NOOP("normlab", "Custom"),
     .wire = [](const Site& site) { return site.custom; }},
});

}  // namespace

std::span<const Placement> placements() { return table; }

const Placement& placement_named(std::string_view name) {
  const auto* found = std::ranges::find(table, name, &Placement::name);
  if (found == table.end()) throw std::out_of_range("no such placement");
  return *found;
}

}  // namespace normlab
