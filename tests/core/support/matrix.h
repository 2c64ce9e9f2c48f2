#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "core/kernels/kernels.h"
#include "core/model/arena.h"

namespace normlab::test {

/// A sheet that owns its values.
class Matrix {
 public:
  using Formula = std::function<double(int feature, int token)>;

  /// Filled with seeded noise of about `scale`. So is its padding, unless that is to be zero.
  Matrix(int features, int tokens, double scale = 1, bool zero_padding = false);

  [[nodiscard]] Matrix copy() const;
  [[nodiscard]] kernels::Sheet sheet() const { return sheet_; }
  [[nodiscard]] float* data() const { return sheet_.data; }
  double operator()(int feature, int token) const { return sheet_.at(feature, token); }

  /// The first value that is not `expected`, or nothing. The error allowed is `tolerance` of the largest value.
  [[nodiscard]] QString mismatch(const Formula& expected, double tolerance) const;
  /// Σ term(feature, token), without the padding.
  [[nodiscard]] double total(const Formula& term) const;

 private:
  Arena arena_;
  kernels::Sheet sheet_;
};

std::vector<float> noise(int count, double scale = 1);
/// Σ term(i) for i below `count`.
double sum(int count, const std::function<double(int)>& term);

}  // namespace normlab::test
