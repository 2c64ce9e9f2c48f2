#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

// The arithmetic of a training step. It is written once and compiled into one shared library for each instruction set;
// only the plain types in this header cross that boundary. No kernel allocates, and each adds in a fixed order.
namespace normlab::kernels {

/// Tokens are handled this many at a time, on every instruction set.
constexpr int panel = 16;
constexpr int panels_for(int count) { return (count + panel - 1) / panel; }

/// A features × tokens matrix, cut into panels of tokens: [panel][feature][token in panel], aligned to 64 bytes.
///
/// With tokens along the vector lanes, norms and softmax need no sums across lanes, a panel is already packed for a
/// matrix product, and no width is awkward. The last panel may end in padding, which sums over tokens leave out.
struct Sheet {
  float* data = nullptr;
  int features = 0;
  int tokens = 0;

  [[nodiscard]] int panels() const { return panels_for(tokens); }
  [[nodiscard]] std::ptrdiff_t stride() const { return std::ptrdiff_t{features} * panel; }
  [[nodiscard]] std::ptrdiff_t size() const { return panels() * stride(); }
  /// How many tokens of panel p are not padding.
  [[nodiscard]] int live(int p) const { return std::min(panel, tokens - p * panel); }
  [[nodiscard]] float* row(int p, int feature) const { return data + p * stride() + std::ptrdiff_t{feature} * panel; }
  [[nodiscard]] float& at(int feature, int token) const { return row(token / panel, feature)[token % panel]; }
};

/// Memory that a later kernel will need. A product fetches it bit by bit while it computes, which hides the wait for
/// what has left the cache: a deep stack's activations, or a wide one's weights.
using Ahead = std::array<std::span<const float>, 3>;

/// The backward pass of y = weight·x, where weight is y.features × x.features, row by row.
struct LinearBackward {
  const float* weight = nullptr;
  Sheet x;
  Sheet dy;  ///< zero in the padding
  Sheet dx;
  const float* slope = nullptr;  ///< if set, a sheet by which dx is multiplied, element by element
  float* dweight = nullptr;
  bool add = false;          ///< add to dweight instead of setting it
  float* scratch = nullptr;  ///< room for x with its features rounded up to a panel
};

/// y = scale·(gain·normed + bias). Without a bias it is RMSNorm.
struct Norm {
  const float* gain = nullptr;
  const float* bias = nullptr;
  float scale = 1;
  float* normed = nullptr;       ///< a sheet, kept for the backward pass
  float* inverse_std = nullptr;  ///< one a token, likewise
};

/// Causal attention over the sequences that lie end to end in a sheet.
struct Attention {
  Sheet qkv;  ///< queries, keys and values, one above the other
  int heads = 0;
  int context = 0;
  float* probabilities = nullptr;  ///< size() values, kept for the backward pass

  /// The first panel with keys that the queries of panel p can see.
  [[nodiscard]] int first_key_panel(int p) const { return p * panel / context * context / panel; }
  [[nodiscard]] int keys(int p) const { return (p - first_key_panel(p) + 1) * panel; }
  [[nodiscard]] std::ptrdiff_t size() const {
    std::ptrdiff_t total = 0;
    for (int p = 0; p < qkv.panels(); ++p) total += std::ptrdiff_t{keys(p)} * panel * heads;
    return total;
  }
};

/// x ← skip·x + branch, where branch = scale·gate·f.
struct Residual {
  float skip = 1;
  float scale = 1;
  const float* gate = nullptr;  ///< or none
  int gate_stride = 0;          ///< 1 for a gate per feature, 0 for one scalar
};

/// Sums of squares are doubles throughout, so that values of 1e-20 and 1e20 come out right.
struct ResidualSums {
  double skip = 0;
  double branch = 0;
};

struct StreamSums {
  double values = 0;
  double squares = 0;
  double cosines = 0;  ///< of each token with itself one layer down
};

struct Dropout {
  std::uint32_t seed = 0;
  std::uint32_t step = 0;
  std::uint32_t sublayer = 0;
  std::uint32_t first_token = 0;  ///< the sheet's place in the batch
  float rate = 0;
};

/// One step of AdamW or, where there are no moments, of SGD.
struct Update {
  float* weight = nullptr;
  const float* gradient = nullptr;
  float* first_moment = nullptr;
  float* second_moment = nullptr;
  int count = 0;
  float clip = 1;               ///< multiplies the gradient
  float decay = 0;              ///< rate × weight decay
  float rate = 0;               ///< for Adam, over 1 − beta1^t
  float first_share = 0;        ///< 1 − beta1
  float second_share = 0;       ///< 1 − beta2
  float second_correction = 1;  ///< (1 − beta2^t)^−½
};

struct UpdateSums {
  double gradient = 0;  ///< before clipping
  double change = 0;
  double weight = 0;  ///< before the change
};

/// Small gradients (gains, biases, gates) are added to what is there. An output may be its input, except in products.
struct Kernels {
  void (*linear)(const float* weight, Sheet x, Sheet y, const Ahead& ahead);
  void (*linear_backward)(const LinearBackward& pass, const Ahead& ahead);

  void (*norm)(const Norm& norm, Sheet x, Sheet y);
  /// dx ← keep·dx + ∂loss/∂x. With keep 0, dx is not read.
  void (*norm_backward)(const Norm& norm, Sheet dy, Sheet dx, float keep, float* dgain, float* dbias);

  void (*attention)(const Attention& attention, Sheet mixed);
  /// `scratch` has room for a sheet of panel features, and 256 values more.
  void (*attention_backward)(const Attention& attention, Sheet dmixed, Sheet dqkv, float* scratch);

  /// In place. If `slope` is set, it gets the derivative.
  void (*gelu)(Sheet x, float* slope);
  void (*relu)(Sheet x, float* slope);
  /// Fills the mask with 0 and 1/(1 − rate), by seed, step, sublayer, token and feature alone.
  void (*dropout_mask)(const Dropout& dropout, Sheet mask);
  void (*multiply)(Sheet x, const float* factors);
  /// y ← a·x + b·y. With b = 0, y is not read.
  void (*mix)(float a, Sheet x, float b, Sheet y);

  /// Also adds the branch to `dual` and the squares of the two terms to `sums`, where these are set.
  void (*residual)(const Residual& residual, Sheet f, Sheet x, float* dual, ResidualSums* sums);
  /// Turns ∂loss/∂branch into ∂loss/∂f. `f` is read only for a gate's gradient.
  void (*residual_backward)(const Residual& residual, Sheet f, Sheet dbranch, Sheet df, float* dgate);

  /// The sum of the tokens' losses. Unless `scale` is 0, the logits become scale × its gradient, zero in the padding.
  double (*cross_entropy)(Sheet logits, const std::uint16_t* targets, float scale);

  /// Adds to `sums`, and adds the tokens' unit vectors to `units`. `below` is a sheet that holds the layer below and
  /// becomes a copy of x; `inverse_lengths` has a double for each of its tokens and is carried along with it.
  void (*measure_stream)(Sheet x, float* below, double* inverse_lengths, StreamSums& sums, float* units);
  double (*sum_squares)(Sheet x);

  double (*squared_length)(const float* values, int count);
  UpdateSums (*update)(const Update& update);
};

}  // namespace normlab::kernels

// The one symbol that each library exports.
extern "C" {
[[gnu::visibility("default")]] const normlab::kernels::Kernels* normlab_kernels_baseline();
[[gnu::visibility("default")]] const normlab::kernels::Kernels* normlab_kernels_avx2();
[[gnu::visibility("default")]] const normlab::kernels::Kernels* normlab_kernels_avx512();
}
