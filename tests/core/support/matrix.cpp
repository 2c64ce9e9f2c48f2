#include "tests/core/support/matrix.h"

#include <cmath>
#include <random>

#include "core/text.h"

namespace normlab::test {

std::vector<float> noise(int count, double scale) {
  static std::mt19937 random(1);
  std::vector<float> values(count);
  for (float& value : values) value = static_cast<float>(scale * std::normal_distribution()(random));
  return values;
}

double sum(int count, const std::function<double(int)>& term) {
  double total = 0;
  for (int i = 0; i < count; ++i) total += term(i);
  return total;
}

Matrix::Matrix(int features, int tokens, double scale, bool zero_padding)
    : arena_(kernels::Sheet{.features = features, .tokens = tokens}.size()),
      sheet_{.data = arena_.data(), .features = features, .tokens = tokens} {
  std::ranges::copy(noise(static_cast<int>(sheet_.size()), scale), data());
  for (int t = tokens; zero_padding && t < sheet_.panels() * kernels::panel; ++t) {
    for (int f = 0; f < features; ++f) sheet_.at(f, t) = 0;
  }
}

Matrix Matrix::copy() const {
  Matrix twin(sheet_.features, sheet_.tokens);
  std::copy_n(data(), sheet_.size(), twin.data());
  return twin;
}

QString Matrix::mismatch(const Formula& expected, double tolerance) const {
  std::vector<double> values;
  double largest = 0;
  for (int i = 0; i < sheet_.features * sheet_.tokens; ++i) {
    values.push_back(expected(i / sheet_.tokens, i % sheet_.tokens));
    largest = std::max(largest, std::abs(values.back()));
  }
  for (int i = 0; i < std::ssize(values); ++i) {
    const auto [f, t] = std::div(i, sheet_.tokens);
    if (!(std::abs((*this)(f, t) - values[i]) <= tolerance * largest)) {
      return fill("feature %1 of token %2 is %3, not %4", f, t, (*this)(f, t), values[i]);
    }
  }
  return {};
}

double Matrix::total(const Formula& term) const {
  return sum(sheet_.features, [&](int f) { return sum(sheet_.tokens, [&](int t) { return term(f, t); }); });
}

}  // namespace normlab::test
