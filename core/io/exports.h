#pragma once

#include <QIODevice>

#include "core/study/study.h"

// The files of an output folder, apart from the study itself. All of them throw WriteError.
namespace normlab {

void write_summary(const Study& study, QIODevice& out);
void write_steps_csv(const Study& study, QIODevice& out);
void write_layers_csv(const Study& study, QIODevice& out);

/// summary.json, steps.csv and layers.csv.
void write_exports(const Study& study, const QString& folder);

/// runs/ID/{initial,final,batches}.safetensors: all that PyTorch needs to repeat a run.
void write_replay(const Run& run, const State& last, const QString& folder);

/// The path of a file in the folder that has the name of an export or a replay, or nothing.
QString existing_export(const QString& folder);

/// Removes the exports and replays that an earlier study left in a folder, and nothing else.
void remove_exports(const QString& folder);

}  // namespace normlab
