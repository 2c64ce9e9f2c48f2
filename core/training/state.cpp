#include "core/training/state.h"

#include <algorithm>
#include <map>

namespace normlab {
namespace {

State blank_state(const Layout& layout) {
  const auto zeros = [&] { return Parameters(layout.size); };
  return {.weights = zeros(),
          .first_moment = zeros(),
          .second_moment = zeros(),
          .ages = std::vector<std::int32_t>(layout.tensors.size())};
}

/// The sockets that hold a norm in `a` and none in `b`.
std::vector<std::string> only_in(const Wiring& a, const Wiring& b) {
  std::vector<std::string> sockets;
  if (a.in && !b.in) sockets.emplace_back(".norm_in");
  if (a.branch && !b.branch) sockets.emplace_back(".norm_branch");
  if (a.out && !b.out) sockets.emplace_back(".norm_out");
  return sockets;
}

/// The index in `from` of the tensor that each name in `to` inherits.
std::map<std::string, std::size_t> inheritance(const Layout& from, const Layout& to) {
  std::map<std::string, std::size_t> sources;
  for (std::size_t i = 0; i < from.tensors.size(); ++i) sources[from.tensors[i].name] = i;
  for (std::size_t i = 0; i < from.sublayers.size(); ++i) {
    const auto emptied = only_in(from.sublayers[i].wiring, to.sublayers[i].wiring);
    const auto filled = only_in(to.sublayers[i].wiring, from.sublayers[i].wiring);
    if (emptied.size() != 1 || filled.size() != 1) continue;
    const std::string name = sublayer_name(static_cast<int>(i));
    for (const char* part : {".gain", ".bias"}) {
      const auto source = sources.find(name + emptied[0] + part);
      if (source != sources.end()) sources[name + filled[0] + part] = source->second;
    }
  }
  return sources;
}

}  // namespace

State initial_state(const Layout& layout, Pool& pool, const std::stop_token& stop) {
  State state = blank_state(layout);
  pool.share(static_cast<int>(layout.tensors.size()), pool.hands(), [&](int index, int /*hand*/) {
    if (!stop.stop_requested()) initialise(layout.tensors[index], layout.settings.seed, state.weights);
  });
  return state;
}

void rewire(State& state, const Layout& from, const Layout& to) {
  const auto sources = inheritance(from, to);
  State next = blank_state(to);
  for (std::size_t i = 0; i < to.tensors.size(); ++i) {
    const TensorInfo& tensor = to.tensors[i];
    const auto source = sources.find(tensor.name);
    if (source == sources.end()) {
      initialise(tensor, to.settings.seed, next.weights);
      continue;
    }
    next.ages[i] = state.ages[source->second];
    for (auto part : {&State::weights, &State::first_moment, &State::second_moment}) {
      std::ranges::copy(from.tensors[source->second].in(std::span(state.*part)), (next.*part).begin() + tensor.offset);
    }
  }
  next.step = state.step;
  next.start_features = std::move(state.start_features);
  state = std::move(next);
}

}  // namespace normlab
