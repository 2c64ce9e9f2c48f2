#include <cmath>
#include <limits>

#include "core/kernels/parts.h"
#include "core/kernels/product.h"

// Scores are stored key by key, with a panel of queries along the lanes. Panels of keys that no query of the panel can
// see are never computed, which skips most of the masked half.
namespace normlab::kernels {
namespace {

/// One head's view of one panel of queries.
struct Head {
  Sheet qkv;
  int size = 0;   ///< features in a head
  int query = 0;  ///< its first feature among the queries, and in the output
  int key = 0;
  int value = 0;
  int p = 0;      ///< the panel of queries
  int first = 0;  ///< the first panel of keys
  int keys = 0;
  float scale = 0;
  float* probabilities = nullptr;

  /// scores[key] = Σ over the head's features of qkv[feature + f][key]·vectors[f]
  void score(int feature, const float* vectors, float* scores) const {
    for (int k = first; k <= p; ++k, scores += panel * panel) {
      multiply_block<Order::columns>(
          {.a = qkv.row(k, feature), .a_stride = panel, .b = vectors, .c = scores, .rows = panel, .depth = size});
    }
  }

  /// out[f] = Σ over the keys of qkv[feature + f][key]·weights[key]
  void blend(int feature, const float* weights, float* out) const {
    multiply_block<Order::panels>(
        {.a = qkv.row(first, feature), .a_stride = qkv.stride(), .b = weights, .c = out, .rows = size, .depth = keys});
  }

  /// out[feature + f][key] += Σ over the queries of vectors[f][query]·weights[key][query]. Panels of queries come in
  /// order, so a panel of keys is first met by its own queries, which set it.
  void scatter(const float* vectors, const float* weights, Sheet out, int feature, float* block) const {
    for (int k = first; k <= p; ++k, weights += panel * panel) {
      transpose(weights, block);
      multiply_block<Order::panels>(
          {.a = vectors, .b = block, .c = out.row(k, feature), .rows = size, .depth = panel, .add = k < p});
    }
  }
};

void for_each_head(const Attention& attention, auto action) {
  const int width = attention.qkv.features / 3;
  Head head{.qkv = attention.qkv, .size = width / attention.heads, .probabilities = attention.probabilities};
  head.scale = 1 / std::sqrt(static_cast<float>(head.size));
  for (head.p = 0; head.p < head.qkv.panels(); ++head.p) {
    head.first = attention.first_key_panel(head.p);
    head.keys = attention.keys(head.p);
    for (head.query = 0; head.query < width; head.query += head.size, head.probabilities += head.keys * panel) {
      head.key = head.query + width;
      head.value = head.key + width;
      action(head);
    }
  }
}

/// The keys that each query of a panel sees: from the start of its sequence to itself. Padding sees only itself.
class Sight {
 public:
  Sight(const Attention& attention, int p) {
    std::array<float, panel> earliest{};
    std::array<float, panel> latest{};
    int start = p * panel / attention.context * attention.context;
    for (int lane = 0; lane < panel; ++lane) {
      const int token = p * panel + lane;
      if (token >= attention.qkv.tokens || token == start + attention.context) start = token;
      earliest[lane] = static_cast<float>(start);
      latest[lane] = static_cast<float>(token);
    }
    earliest_ = Row::load(earliest.data());
    latest_ = Row::load(latest.data());
    last_start_ = start;
  }

  void hide_the_rest(const Head& head) const {
    const Row hidden = Row::all(-std::numeric_limits<float>::infinity());
    const auto hide = [&](int from, int to) {
      for (int key = from; key < to; ++key) {
        float* scores = head.probabilities + (key - head.first * panel) * panel;
        const Row at = Row::all(static_cast<float>(key));
        where_less(at, earliest_, hidden, where_less(latest_, at, hidden, Row::load(scores))).store(scores);
      }
    };
    const int own = head.p * panel;
    hide(head.first * panel, std::min(last_start_, own));
    hide(own, own + panel);
  }

 private:
  Row earliest_{};
  Row latest_{};
  int last_start_ = 0;
};

[[gnu::flatten]] void attention(const Attention& attention, Sheet mixed) {
  Sight sight(attention, 0);
  for_each_head(attention, [&](const Head& head) {
    if (head.query == 0 && head.p > 0) sight = Sight(attention, head.p);
    head.score(head.key, head.qkv.row(head.p, head.query), head.probabilities);
    sight.hide_the_rest(head);
    const Row total = exponentiate(head.probabilities, head.keys, head.scale).second;
    scale_rows(head.probabilities, head.keys, Row::all(1) / total);
    head.blend(head.value, head.probabilities, mixed.row(head.p, head.query));
  });
}

[[gnu::flatten]] void attention_backward(const Attention& attention, Sheet dmixed, Sheet dqkv, float* scratch) {
  float* block = scratch;
  float* dscores = scratch + panel * panel;
  for_each_head(attention, [&](const Head& head) {
    const float* dout = dmixed.row(head.p, head.query);
    head.score(head.value, dout, dscores);
    Row mean = Row::zero();
    for (int i = 0; i < head.keys * panel; i += panel)
      mean += Row::load(head.probabilities + i) * Row::load(dscores + i);
    for (int i = 0; i < head.keys * panel; i += panel) {
      (Row::load(head.probabilities + i) * (Row::load(dscores + i) - mean) * head.scale).store(dscores + i);
    }
    head.blend(head.key, dscores, dqkv.row(head.p, head.query));
    head.scatter(head.qkv.row(head.p, head.query), dscores, dqkv, head.key, block);
    head.scatter(dout, head.probabilities, dqkv, head.value, block);
  });
}

}  // namespace

void add_attention(Kernels& table) {
  table.attention = attention;
  table.attention_backward = attention_backward;
}

}  // namespace normlab::kernels
