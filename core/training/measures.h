#pragma once

#include <optional>
#include <string_view>

#include "core/training/optimizer.h"

// What is measured. Each entry is a column of the history, of the study file and of a CSV; one that names a figure also
// becomes that figure, and a per-layer one its map too.
namespace normlab {

struct Measure {
  std::string_view column;
  std::string_view figure;      ///< or empty
  const char* title = nullptr;  ///< for Text::tr, like the next two
  const char* unit = nullptr;   ///< or none
  const char* help = nullptr;
  bool log = false;    ///< whether its figure starts on a log axis
  bool noisy = false;  ///< whether its curve against step is smoothed
};

/// All that one step added up about one layer.
struct LayerTotals {
  double tokens = 0;
  double width = 0;
  bool has_skip = false;
  LayerSums sums;
  double unit_squares = 0;
  TensorSums tensors;
};

struct LayerMeasure : Measure {
  int first_layer = 1;  ///< 0 if the embedding has it too
  std::optional<double> (*of)(const LayerTotals&) = nullptr;
};

enum class StepColumn : std::uint8_t { lr, loss, grad_norm, validation_loss, model_update };

std::span<const Measure> step_measures();  ///< in the order of StepColumn
std::span<const LayerMeasure> layer_measures();

/// The index of a per-layer column, which must exist.
std::size_t layer_column(std::string_view column);

}  // namespace normlab
