#include "ui/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/training/verdict.h"

namespace normlab {
namespace {

constexpr int colours = 12;
constexpr std::array<QRgb, colours> light_series{0xD55E00, 0x009E73, 0x0072B2, 0xC2649A, 0xCF8F00, 0x3AA2DD,
                                                 0x30343C, 0x5B3FB5, 0x8C8C1E, 0x882255, 0x8A5A2B, 0x7C8CA0};
constexpr std::array<QRgb, colours> dark_series{0xF07C2B, 0x1FBF92, 0x4A9BE8, 0xDD8FBB, 0xF0B429, 0x9AD8FA,
                                                0xE4E7EC, 0xA48CF5, 0xBCC44A, 0xE8607F, 0xC49A6C, 0x8C9CB0};

/// Viridis, by Nathaniel Smith and Stéfan van der Walt (CC0), at every tenth.
constexpr std::array<QRgb, 11> viridis{0x440154, 0x482475, 0x414487, 0x355F8D, 0x2A788E, 0x21918C,
                                       0x22A884, 0x44BF70, 0x7AD151, 0xBDDF26, 0xFDE725};

}  // namespace

Theme Theme::light() {
  return {
      .window = 0xF4F5F8,
      .card = 0xFFFFFF,
      .border = 0xE2E5EB,
      .text = 0x1F2430,
      .muted = 0x667085,
      .faint = 0xA9B0BD,
      .grid = 0xE9EBF0,
      .track = 0xD0D5DD,
      .accent = 0x2456D6,
      .accent_soft = 0xEBF0FD,
      .on_accent = 0xFFFFFF,
      .good = 0x0B7A4B,
      .bad = 0xC0262D,
      .warn = 0xB54708,
  };
}

Theme Theme::dark() {
  return {
      .window = 0x13161C,
      .card = 0x1C2028,
      .border = 0x303642,
      .text = 0xE7EAF0,
      .muted = 0x9AA3B4,
      .faint = 0x5F6878,
      .grid = 0x2B313C,
      .track = 0x434B5A,
      .accent = 0x6E9BFF,
      .accent_soft = 0x26314B,
      .on_accent = 0x0D1424,
      .good = 0x4CCB91,
      .bad = 0xFF7B7B,
      .warn = 0xF5A15A,
      .is_dark = true,
  };
}

QColor Theme::series(int slot) const { return (is_dark ? dark_series : light_series).at(std::max(slot, 0) % colours); }

QColor Theme::colour_of(Verdict verdict) const {
  if (verdict == Verdict::undecided) return muted;
  if (verdict == Verdict::learned) return good;
  return verdict == Verdict::memorised ? warn : bad;
}

QList<qreal> Theme::dashes(int slot, bool for_print) {
  // Five patterns and twelve colours make sixty pairs. Round caps take one width from each gap.
  static const QList<QList<qreal>> patterns{{}, {3.5, 2.5}, {0.2, 2}, {5, 2.2, 0.2, 2.2}, {8, 3}};
  return patterns.value((for_print ? slot : slot / colours) % patterns.size());
}

QRgb Theme::heat(double fraction) {
  static const auto table = [] {
    std::array<QRgb, 256> levels{};
    for (std::size_t level = 0; level < levels.size(); ++level) {
      const double place = static_cast<double>(level * (viridis.size() - 1)) / (levels.size() - 1);
      const double stop = std::min<double>(std::floor(place), viridis.size() - 2);
      const auto index = static_cast<std::size_t>(stop);
      levels.at(level) = mix(viridis.at(index), viridis.at(index + 1), place - stop).rgb();
    }
    return levels;
  }();
  return fraction > 0 ? table.at(qRound(std::min(fraction, 1.0) * (table.size() - 1))) : table.front();
}

QFont Theme::font(double pixels, QFont::Weight weight) const {
  QFont font(QStringLiteral("Inter"));
  font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
  font.setPixelSize(px(pixels));
  font.setWeight(weight);
  // Unhinted text has the same width at every scale and on every device, so one layout serves them all.
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

QColor mix(const QColor& from, const QColor& to, double fraction) {
  const auto between = [&](int a, int b) { return qRound(std::lerp(a, b, fraction)); };
  return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

}  // namespace normlab
