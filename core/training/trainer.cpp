#include "core/training/trainer.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

#include "core/training/sampling.h"
#include "core/unmeasured.h"

namespace normlab {

Trainer::Model::Model(Layout layout, bool dropout, const kernels::Kernels& kernels, Pool& pool,
                      const std::stop_token& stop)
    : network(std::move(layout), dropout, kernels, pool, stop), optimizer(network.layout(), kernels, pool) {}

Trainer::Trainer(Plan plan, const State* from, Pool& pool, std::stop_token stop)
    : plan_(std::move(plan)),
      pool_(pool),
      stop_(std::move(stop)),
      length_(plan_.recipe.length()),
      phase_(plan_.recipe.phase_at(from ? from->step - 1 : -1)),
      batch_(phase_.settings.batch, phase_.settings.context),
      validation_(validation_windows(*plan_.corpus, phase_.settings.context, phase_.settings.validation_tokens)),
      features_(batch_.inputs.size() * phase_.settings.width),
      record_(phase_.settings.depth) {
  record_.reserve(1, 1);
  build_model(Layout(phase_.settings, plan_.corpus->vocabulary()));
  if (from) {
    state_ = *from;
    return;
  }
  state_ = initial_state(model_->network.layout(), pool_, stop_);
  state_.start_features.resize(features_.size());
  draw_batch(*plan_.corpus, phase_.settings.seed, 0, batch_);
  model_->network.features(state_.weights, batch_, state_.start_features);
}

double Trainer::estimate(const Settings& settings, int vocabulary, int threads) {
  const double features = sizeof(float) * 1.0 * settings.batch * settings.context * settings.width;
  return Network::estimate(settings, vocabulary, threads) + State::estimate(settings, vocabulary) + features;
}

void Trainer::build_model(Layout layout) {
  const auto drops = [&](const Change& change) { return change.values.contains(&key_named("dropout")); };
  const bool dropout = plan_.recipe.settings.dropout > 0 || std::ranges::any_of(plan_.recipe.changes, drops);
  model_.reset();  // first, so that two are never held at once
  model_ = std::make_unique<Model>(std::move(layout), dropout, kernels_for(plan_.isa), pool_, stop_);
}

const Change* Trainer::due_change() const {
  const auto& changes = plan_.recipe.changes;
  const auto found = std::ranges::lower_bound(changes, state_.step, {}, &Change::step);
  return found != changes.end() && found->step == state_.step ? &*found : nullptr;
}

bool Trainer::rewires() const {
  const Change* change = due_change();
  return change && !with_values(phase_.settings, change->values).same_wiring(phase_.settings);
}

void Trainer::apply_change() {
  const Change* change = due_change();
  if (!change) return;
  const bool other_wiring = rewires();
  phase_.apply(*change);
  if (!other_wiring) return;
  between_steps_ = false;
  Layout layout(phase_.settings, plan_.corpus->vocabulary());
  rewire(state_, model_->network.layout(), layout);
  build_model(std::move(layout));
}

void Trainer::learn(bool measure_layers) {
  const Settings& s = phase_.settings;
  const double rate = phase_.learning_rate(state_.step);
  draw_batch(*plan_.corpus, s.seed, state_.step, batch_);
  const kernels::Dropout dropout{
      .seed = s.seed, .step = static_cast<std::uint32_t>(state_.step), .rate = static_cast<float>(s.dropout)};
  const double loss = model_->network.train(state_.weights, batch_, dropout, measure_layers);

  between_steps_ = false;
  const double norm = model_->optimizer.step(s, rate, model_->network, state_);
  record_.clear(state_.step++);
  for (auto& column : record_.per_step) column.push_back(unmeasured);
  record_.column(StepColumn::lr)[0] = static_cast<float>(rate);
  record_.column(StepColumn::loss)[0] = static_cast<float>(loss);
  record_.column(StepColumn::grad_norm)[0] = static_cast<float>(norm);
  blew_up_ = record_.blew_up();
}

void Trainer::repeat_step() {
  apply_change();
  learn(false);
  between_steps_ = true;
}

const History& Trainer::step() {
  const int step = state_.step;
  // Both sides of a change of placement are measured on the same weights.
  const bool other_wiring = rewires();
  const auto before_change = other_wiring && step > 0 ? std::optional(validation_loss()) : std::nullopt;
  apply_change();
  const float after_change = other_wiring ? validation_loss() : unmeasured;

  const bool last = step + 1 == phase_.settings.steps;
  const bool recorded = last || step % plan_.stride(phase_.settings) == 0;
  // The layers are always measured, since a step that blows up turns out to be the last.
  learn(true);
  if (recorded || blew_up_) record_layers();
  record_.validation_before = before_change;
  const bool validates = blew_up_ || Plan::validates(step, phase_.settings);
  record_.column(StepColumn::validation_loss)[0] = validates ? validation_loss() : after_change;
  if (std::has_single_bit(step + 1U)) record_.column(StepColumn::model_update)[0] = model_update();
  between_steps_ = true;
  return record_;
}

void Trainer::record_layers() {
  const Layout& layout = model_->network.layout();
  record_.recorded.push_back(record_.first_step);
  for (int layer = 0; layer < record_.layers; ++layer) {
    const LayerTotals totals{
        .tokens = static_cast<double>(batch_.inputs.size()),
        .width = static_cast<double>(layout.settings.width),
        .has_skip = layer > 0 && layout.sublayers[2 * layer - 1].wiring.skip != 0,
        .sums = model_->network.layer_sums(layer),
        .unit_squares = model_->network.unit_squares(layer),
        .tensors = model_->optimizer.sums(layer),
    };
    for (auto [measure, column] : std::views::zip(layer_measures(), record_.per_layer)) {
      const auto value = layer >= measure.first_layer ? measure.of(totals) : std::nullopt;
      column.push_back(value ? static_cast<float>(*value) : unmeasured);
    }
  }
}

float Trainer::validation_loss(Skipped skipped) {
  return static_cast<float>(model_->network.loss(state_.weights, validation_, skipped));
}

float Trainer::model_update() {
  draw_batch(*plan_.corpus, phase_.settings.seed, 0, batch_);
  model_->network.features(state_.weights, batch_, features_);
  double squares = 0;
  for (const auto [now, then] : std::views::zip(features_, state_.start_features))
    squares += std::pow(double{now} - then, 2);
  return static_cast<float>(std::sqrt(squares / static_cast<double>(features_.size())));
}

Pruning Trainer::prune() {
  const int depth = phase_.settings.depth;
  Pruning pruning;
  for (int block = 0; block < depth; ++block)
    pruning.without_block.push_back(validation_loss({.from = block, .to = block + 1}));
  for (int q = 0; q < 4; ++q)
    pruning.without_quarter.push_back(validation_loss({.from = q * depth / 4, .to = (q + 1) * depth / 4}));
  return pruning;
}

QString Trainer::write_sample(int length) { return sample_text(model_->network, state_, *plan_.corpus, length); }

}  // namespace normlab
