#pragma once

#include "core/study/study.h"

namespace normlab {

/// The grids of a JSON settings file. Throws an InputError that names the file.
std::vector<Grid> read_settings_file(const QString& path);

/// A shell command that repeats a study: flags where its runs are a plain grid, and else a settings file in place.
QString as_command(const Study& study);

}  // namespace normlab
