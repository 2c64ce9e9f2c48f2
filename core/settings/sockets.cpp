#include "core/settings/sockets.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "core/text.h"

namespace normlab {
namespace {

constexpr std::array sockets{&Wiring::in, &Wiring::branch, &Wiring::out};

Wiring last_wiring(const Settings& settings) { return settings.wiring(settings.depth - 1, Sublayer::ffn); }

bool is_wired_throughout(const Settings& settings, const Wiring& wiring) {
  const Placement& placement = *settings.placement;
  if (placement.gate != Gate::none || placement.dual || placement.start_scale) return false;
  return std::ranges::all_of(std::views::iota(0, settings.depth), [&](int block) {
    return settings.wiring(block, Sublayer::attention) == wiring && settings.wiring(block, Sublayer::ffn) == wiring;
  });
}

QString equation_of(const Wiring& wiring, bool gated) {
  const auto normed = [](bool holds, const QString& term) { return holds ? fill("Norm(%1)", term) : term; };
  const auto times = [](double factor, const QString& term) {
    return factor == 1 ? term : fill("%1·%2", spell(factor, 3), term);
  };
  const QString branch = normed(wiring.branch, fill("F(%1)", times(wiring.input_scale, normed(wiring.in, "x"))));
  return "x ← " +
         normed(wiring.out, times(wiring.skip, "x") + " + " + times(wiring.scale, gated ? "g·" + branch : branch));
}

}  // namespace

bool holds_norm(const Settings& settings, Socket socket) {
  return socket == Socket::final ? settings.has_final_norm()
                                 : last_wiring(settings).*sockets.at(std::to_underlying(socket));
}

Settings toggled(Settings settings, Socket socket) {
  const bool wanted = !holds_norm(settings, socket);
  if (socket == Socket::final) {
    settings.final_norm = FinalNorm::automatic;
    if (settings.has_final_norm() != wanted) settings.final_norm = wanted ? FinalNorm::on : FinalNorm::off;
    return settings;
  }
  Wiring wiring = last_wiring(settings);
  wiring.*sockets.at(std::to_underlying(socket)) = wanted;
  wiring.input_scale = 1;  // `custom` has none
  settings.custom = Settings().custom;
  for (const Placement& placement : placements()) {
    settings.placement = &placement;
    if (is_wired_throughout(settings, wiring)) return settings;
  }
  settings.placement = &placement_named("custom");
  settings.custom = wiring;
  return settings;
}

QString equation(const Settings& settings) {
  return equation_of(last_wiring(settings), settings.placement->gate != Gate::none);
}

QString equation_note(const Settings& settings) {
  const Placement& placement = *settings.placement;
  const Wiring first = settings.wiring(0, Sublayer::attention);
  if (placement.gate != Gate::none)
    return fill(Text::tr("g is learned, and starts at %1"), placement.gate_start(settings.depth));
  if (placement.dual) return Text::tr("the output adds Norm(all branches summed)");
  if (placement.start_scale)
    return fill(Text::tr("F’s weights start at %1 of their usual size"),
                spell(placement.start_scale(settings.depth), 2));
  return first == last_wiring(settings) ? QString() : fill(Text::tr("the first block: %1"), equation_of(first, false));
}

}  // namespace normlab
