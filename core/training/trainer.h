#pragma once

#include <memory>

#include "core/training/history.h"
#include "core/training/plan.h"

namespace normlab {

/// Advances one plan from a state, or from step 0. Starting, resuming, rewinding and forking are all this.
/// Once a stop is requested its calls throw Interrupted.
class Trainer {
 public:
  Trainer(Plan plan, const State* from, Pool& pool, std::stop_token stop = {});

  /// An upper bound on its size in bytes.
  static double estimate(const Settings& settings, int vocabulary, int threads);

  /// Takes one step and returns its measurements, which last until the next call. It allocates only where the recipe
  /// has a change.
  const History& step();
  /// Takes one step whose measurements are already known, for the state alone.
  void repeat_step();

  /// After the last step, or after one that was not finite.
  [[nodiscard]] bool done() const { return blew_up_ || state_.step >= length_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] State take_state() && { return std::move(state_); }
  /// Whether another trainer could start from the state. Not after a step that blew up, or one that was interrupted
  /// after its update, and so was never reported.
  [[nodiscard]] bool can_go_on() const { return between_steps_ && !blew_up_; }

  // These leave the state as it is.
  Pruning prune();
  QString write_sample(int length);

 private:
  /// What depends on the wiring.
  struct Model {
    Model(Layout layout, bool dropout, const kernels::Kernels& kernels, Pool& pool, const std::stop_token& stop);
    Network network;
    Optimizer optimizer;
  };

  [[nodiscard]] const Change* due_change() const;
  [[nodiscard]] bool rewires() const;
  void build_model(Layout layout);
  void apply_change();
  void learn(bool measure_layers);
  void record_layers();
  float validation_loss(Skipped skipped = {});
  float model_update();

  Plan plan_;
  Pool& pool_;
  std::stop_token stop_;
  int length_;
  Phase phase_;
  State state_;
  std::unique_ptr<Model> model_;
  Windows batch_;
  Windows validation_;
  std::vector<float> features_;
  History record_;
  bool blew_up_ = false;
  bool between_steps_ = true;
};

}  // namespace normlab
