#pragma once

#include "ui/theme.h"

namespace normlab {

/// How a figure is drawn.
struct PlotStyle {
  Theme theme = Theme::light();
  bool paper = false;        ///< for an export: both axis labels, and no ghosts, cursor or names at the curves' ends
  bool line_styles = false;  ///< runs differ by their dashes too
};

}  // namespace normlab
