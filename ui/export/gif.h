#pragma once

#include "ui/export/export.h"

namespace normlab {

/// Writes a looping GIF whose axes hold still: each shows what any frame needs. `frame` is called twice for each index.
/// Returns false, and writes nothing, if it was cancelled. Throws as export_page() does.
bool export_gif(int frames, const std::function<Page(int index)>& frame, const QString& path,
                const ExportOptions& options, const Progress& progress = {});

/// The steps that an animation shows, from 0 to the last: evenly spread on a linear or a logarithmic axis.
std::vector<int> animation_steps(int last_step, bool log);

}  // namespace normlab
