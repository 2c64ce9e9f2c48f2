#pragma once

#include <QPaintDevice>

#include "ui/export/export.h"

namespace normlab {

/// Paints a page with its titles, legend and caption. `scale` is the device's units for each pixel of `options.size`,
/// and `density` how many samples of a curve or map such a pixel gets.
void paint_page(QPaintDevice& device, const Page& page, const ExportOptions& options, double scale, double density);

}  // namespace normlab
