#include "core/model/workspace.h"

#include "core/kernels/kernels.h"

namespace normlab {
namespace {

using kernels::panel;
using kernels::panels_for;

Offset probability_count(const Settings& s, int windows) {
  return kernels::Attention{.qkv = {.tokens = windows * s.context}, .heads = s.heads, .context = s.context}.size();
}

}  // namespace

Workspace::Workspace(const Layout& layout, int windows, bool dropout) : kept(layout.sublayers.size()) {
  const Settings& s = layout.settings;
  const Offset tokens = Offset{panels_for(windows * s.context)} * panel;
  const int hidden = s.width * s.ffn_ratio;

  std::vector<std::pair<float**, Offset>> places;
  Offset size = 0;
  const auto reserve = [&](float*& pointer, Offset count) {
    places.emplace_back(&pointer, size);
    size += count + panel;  // the gap keeps buffers of equal size off the same cache sets
  };
  const auto sheet = [&](float*& pointer, int features) { reserve(pointer, features * tokens); };
  const auto norm = [&](KeptByNorm& norm) {
    sheet(norm.normed, s.width);
    sheet(norm.inverse_std, 1);
  };
  const auto sublayer = [&](Kept& at, Sublayer kind, const Wiring& wiring, bool masked) {
    const bool attends = kind == Sublayer::attention;
    reserve(at.begin, 0);
    if (wiring.in) norm(at.in);
    sheet(at.input, s.width);
    sheet(at.inner, attends ? 3 * s.width : hidden);
    if (attends) reserve(at.probabilities, probability_count(s, windows));
    sheet(at.hidden, attends ? s.width : hidden);
    if (masked) sheet(at.mask, s.width);
    if (wiring.branch) norm(at.branch);
    if (s.placement->gate != Gate::none) sheet(at.ungated, s.width);
    if (wiring.out) norm(at.out);
    reserve(at.end, 0);
  };

  for (float** each : {&stream, &branch, &dual, &below, &dstream, &dinput}) sheet(*each, s.width);
  sheet(dinner, std::max(3 * s.width, hidden));
  sheet(logits, layout.vocabulary);
  reserve(scratch, (panels_for(hidden) * tokens + panel) * panel);
  norm(dual_norm);
  norm(final_norm);
  constexpr Wiring every_norm{.in = true, .branch = true, .out = true};
  sublayer(passing[0], Sublayer::attention, every_norm, false);
  sublayer(passing[1], Sublayer::ffn, every_norm, false);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    sublayer(kept[i], layout.sublayers[i].kind, layout.sublayers[i].wiring, dropout);
  }

  arena_ = Arena(size);
  for (const auto& [pointer, offset] : places) *pointer = arena_.data() + offset;
  inverse_lengths.resize(tokens);
}

double Workspace::estimate(const Settings& settings, int vocabulary, int windows) {
  const double tokens = panels_for(windows * settings.context) * panel;
  const double block = tokens * (settings.width * (16 + 2 * settings.ffn_ratio) + 12) +
                       static_cast<double>(probability_count(settings, windows));
  return sizeof(float) * ((settings.depth + 3) * block + tokens * vocabulary);
}

}  // namespace normlab
