#pragma once

#include <Eigen/Core>
#include <array>
#include <bit>
#include <cstring>

#include "core/kernels/kernels.h"

// One value for each token of a panel, held in as many of Eigen's packets as that takes: one with AVX-512, two with
// AVX2, four with SSE2. Kernels are written on these, so they do the same sums in the same order of lanes everywhere.
namespace normlab::kernels {

namespace simd = Eigen::internal;
using Packet = simd::packet_traits<float>::type;
using DoublePacket = simd::packet_traits<double>::type;
constexpr int lanes = sizeof(Packet) / sizeof(float);

// The same registers as the packets, without the attribute that keeps those out of templates.
using Floats = float __attribute__((vector_size(sizeof(Packet))));
using Doubles = double __attribute__((vector_size(sizeof(Packet))));
using HalfFloats = float __attribute__((vector_size(sizeof(Packet) / 2)));

template <typename Scalar, typename Vector>
struct Lanes {
  static constexpr int width = sizeof(Vector) / sizeof(Scalar);
  static constexpr int count = panel / width;
  std::array<Vector, count> parts;

  /// Applies a function of vectors to each part of its arguments.
  static Lanes map(auto function, const auto&... arguments) {
    Lanes result;
#pragma GCC unroll 8
    for (int i = 0; i < count; ++i) result.parts[i] = function(arguments.parts[i]...);
    return result;
  }
  static Lanes all(Scalar value) {
    return map([=] { return value - Vector{}; });
  }
  static Lanes zero() { return all(0); }
  static Lanes load(const Scalar* from) {
    Lanes result;
#pragma GCC unroll 8
    for (int i = 0; i < count; ++i) std::memcpy(&result.parts[i], from + i * width, sizeof(Vector));
    return result;
  }
  void store(Scalar* to) const {
#pragma GCC unroll 8
    for (int i = 0; i < count; ++i) std::memcpy(to + i * width, &parts[i], sizeof(Vector));
  }
  /// The first `live` values; the rest are zero.
  static Lanes load(const Scalar* from, int live) {
    if (live == panel) return load(from);
    std::array<Scalar, panel> values{};
    std::copy_n(from, live, values.data());
    return load(values.data());
  }
  void store(Scalar* to, int live) const {
    if (live == panel) return store(to);
    std::array<Scalar, panel> values;
    store(values.data());
    std::copy_n(values.data(), live, to);
  }
  /// The first `live` values, with zeros after them.
  [[nodiscard]] Lanes first(int live) const {
    if (live == panel) return *this;
    std::array<Scalar, panel> values;
    store(values.data());
    return load(values.data(), live);
  }
  [[nodiscard]] Scalar sum() const {
    Vector total = parts[0];
    for (int i = 1; i < count; ++i) total += parts[i];
    return simd::predux<typename simd::packet_traits<Scalar>::type>(total);
  }

  friend Lanes operator+(const Lanes& a, const Lanes& b) { return map(std::plus{}, a, b); }
  friend Lanes operator-(const Lanes& a, const Lanes& b) { return map(std::minus{}, a, b); }
  friend Lanes operator*(const Lanes& a, const Lanes& b) { return map(std::multiplies{}, a, b); }
  friend Lanes operator/(const Lanes& a, const Lanes& b) { return map(std::divides{}, a, b); }
  friend Lanes operator+(const Lanes& a, Scalar b) { return a + all(b); }
  friend Lanes operator*(const Lanes& a, Scalar b) { return a * all(b); }
  Lanes& operator+=(const Lanes& other) { return *this = *this + other; }
};

using Row = Lanes<float, Floats>;
using WideRow = Lanes<double, Doubles>;

inline WideRow widen(const float* from) {
  WideRow result;
#pragma GCC unroll 8
  for (int i = 0; i < WideRow::count; ++i) {
    HalfFloats half;
    std::memcpy(&half, from + i * WideRow::width, sizeof half);
    result.parts[i] = __builtin_convertvector(half, Doubles);
  }
  return result;
}

inline WideRow widen(const Row& row) {
  std::array<float, panel> values;
  row.store(values.data());
  return widen(values.data());
}

inline Row narrow(const WideRow& row) {
  std::array<float, panel> values;
  for (int i = 0; i < WideRow::count; ++i) {
    const auto half = __builtin_convertvector(row.parts[i], HalfFloats);
    std::memcpy(values.data() + i * WideRow::width, &half, sizeof half);
  }
  return Row::load(values.data());
}

inline WideRow square(const WideRow& x) { return x * x; }
inline WideRow sqrt(const WideRow& x) {
  return WideRow::map([](Doubles v) -> Doubles { return simd::psqrt<DoublePacket>(v); }, x);
}
inline Row sqrt(const Row& x) {
  return Row::map([](Floats v) -> Floats { return simd::psqrt<Packet>(v); }, x);
}
inline Row tanh(const Row& x) {
  return Row::map([](Floats v) -> Floats { return simd::ptanh<Packet>(v); }, x);
}
inline Row max(const Row& a, const Row& b) {
  return Row::map([](Floats u, Floats v) { return u > v ? u : v; }, a, b);
}

/// `yes` where a < b, else `no`.
inline Row where_less(const Row& a, const Row& b, const Row& yes, const Row& no) {
  return Row::map([](Floats u, Floats v, Floats y, Floats n) { return u < v ? y : n; }, a, b, yes, no);
}

/// e^x, and exactly 0 where that is too small for a float: Eigen's own exp(-inf) is 3e-39.
inline Row exp(const Row& x) {
  const Row power = Row::map([](Floats v) -> Floats { return simd::pexp<Packet>(v); }, x);
  return where_less(x, Row::all(-87), Row::zero(), power);
}

/// Transposes a panel × panel block. Both are stored row after row.
inline void transpose(const float* from, float* to) {
  for (int i = 0; i < panel; i += lanes) {
    for (int j = 0; j < panel; j += lanes) {
      simd::PacketBlock<Packet, lanes> block;
      for (int k = 0; k < lanes; ++k) block.packet[k] = simd::pload<Packet>(from + (i + k) * panel + j);
      simd::ptranspose(block);
      for (int k = 0; k < lanes; ++k) simd::pstore(to + (j + k) * panel + i, block.packet[k]);
    }
  }
}

/// The sum over all panels of term(p), a Row, and then over its lanes.
inline float sum_over_tokens(const Sheet& shape, auto term) {
  Row total = Row::zero();
  for (int p = 0; p < shape.panels(); ++p) total += term(p);
  return total.sum();
}

/// Turns `count` rows into exp(scale·(row − largest)) and returns the largest and the sum, lane by lane.
inline std::pair<Row, Row> exponentiate(float* rows, int count, float scale) {
  Row largest = Row::load(rows);
  for (int i = 1; i < count; ++i) largest = max(largest, Row::load(rows + i * panel));
  Row total = Row::zero();
  for (int i = 0; i < count; ++i) {
    const Row power = exp((Row::load(rows + i * panel) - largest) * scale);
    power.store(rows + i * panel);
    total += power;
  }
  return {largest, total};
}

inline void scale_rows(float* rows, int count, const Row& factor) {
  for (int i = 0; i < count; ++i) (Row::load(rows + i * panel) * factor).store(rows + i * panel);
}

}  // namespace normlab::kernels
