#include "app/arguments.h"

#include <CLI/CLI.hpp>
#include <QFileInfo>

#include "core/error.h"
#include "core/figures/catalogue.h"
#include "core/text.h"

namespace normlab {
namespace {

constexpr int most_threads = 1024;
constexpr const char* settings_group = "Settings (a comma list makes a grid)";

CLI::Option* add(CLI::App& command, const char* name, const char* value, const std::string& help) {
  return command.add_option(name)->description(help)->type_name(value);
}

void add_switch(CLI::App& command, const char* name, const char* help) { command.add_flag(name)->description(help); }

void add_settings(CLI::App& command) {
  for (const Key& key : keys()) {
    const QString help = fill("%1 It is %2; the default is %3.", key.help, key.rule(), spell(key.get({})));
    add(command, ("--" + key.name).toUtf8(), "VALUE", help.toStdString())->group(settings_group);
  }
}

void add_threads(CLI::App& command) { add(command, "--threads", "N", "Threads to train on; the default is all cores"); }

void describe_window(CLI::App& app) {
  app.footer(
      "Without a command, normlab opens its window. `normlab run --help` lists the settings, which the window takes "
      "too.");
  app.set_version_flag("--version", "normlab " NORMLAB_VERSION);
  add(app, "file", "FILE", "A study, a .json settings file, or a text to train on; the default is the opening race");
  add_switch(app, "--paused", "Open at step 0, paused");
  add_threads(app);
  add_settings(app);
  for (CLI::Option* option : app.get_options([](CLI::Option* each) { return each->get_group() == settings_group; }))
    option->group("");
}

void describe_run(CLI::App& run) {
  add(run, "file", "FILE", "A JSON settings file; flags override it");
  add(run, "--out", "DIR", "The folder for study.normlab, summary.json, steps.csv and layers.csv")->required();
  add_switch(run, "--force", "Replace what normlab wrote in a folder that is not empty");
  add_switch(run, "--replay", "Also write each run's weights and batches, for a replay in PyTorch");
  add(run, "--isa", "SET", "auto (the default), avx512, avx2 or baseline");
  add_threads(run);
  add_settings(run);
}

void add_study(CLI::App& command) {
  add(command, "study", "STUDY", "A .normlab file, or the folder that holds study.normlab")->required();
}

void describe_resume(CLI::App& resume) {
  add_study(resume);
  add_switch(resume, "--force", "Replace exports that may be another study's");
  add_threads(resume);
}

void describe_plot(CLI::App& plot) {
  QString names = overview;
  for (const FigureKind& kind : figure_kinds()) names += ", " + kind.name;
  plot.footer("Figures: " + names.toStdString());
  add_study(plot);
  add(plot, "--figure", "NAME", "A figure, or all")->required();
  add(plot, "--out", "FILE", "A .png, .svg, .pdf, .csv or animated .gif file; for all, a folder")->required();
  add(plot, "--format", "SUFFIX", "For all: png (the default), svg, pdf, csv or gif");
  add(plot, "--size", "WxH", "In pixels of 1/96 inch, such as 660x420");
  add(plot, "--dpi", "N", "Of a PNG or GIF; the default is 192, or 96 with --size, which gives just that many pixels");
  add(plot, "--theme", "NAME", "light (the default) or dark");
  add(plot, "--step", "N", "Show the study as it was at this step; the default is the last");
  add(plot, "--runs", "ID,ID", "Show only these runs");
  add(plot, "--smoothing", "SHARE", "From 0 (none) to below 1; the default is 0.9");
  add(plot, "--scale", "NAME", "Of the values: auto (the default), log or linear");
  add(plot, "--x-range", "LOW:HIGH", "Zoom the x axis");
  add(plot, "--y-range", "LOW:HIGH", "Zoom the y axis");
  add_switch(plot, "--log-steps", "Put steps on a log axis");
  add_switch(plot, "--seed-bands", "Draw runs that differ only in seed as a mean with their range");
  add_switch(plot, "--line-styles", "Give each run its own dashes, for print");
}

[[noreturn]] void refuse_extra(const CLI::App& command, const QString& word) {
  if (!word.startsWith('-'))
    throw InputError(fill(Text::tr("unexpected argument %1; a list has commas and no spaces"), word));
  QStringList names;
  for (const CLI::Option* option : command.get_options()) {
    if (option->nonpositional()) names << QString::fromStdString(option->get_name());
  }
  const QString flag = word.section('=', 0, 0);
  QString hint = suggestion(flag, names);
  if (const Key* key = key_labelled(flag.mid(2)); key && names.contains("--" + key->name))
    hint = suggestion("--" + key->name, names);
  throw InputError(fill(Text::tr("unknown option %1%2"), flag, hint));
}

Arguments collect(const CLI::App& command) {
  Arguments arguments;
  for (const CLI::Option* option : command.get_options()) {
    if (option->count() == 0) continue;
    const QString name = QString::fromStdString(option->get_single_name());
    const QString value = QString::fromStdString(option->results().front());
    if (option->get_positional()) {
      arguments.file = value;
    } else if (option->count() > 1) {
      throw InputError(fill(Text::tr("--%1 is given twice"), name));
    } else if (const auto key = std::ranges::find(keys(), name, &Key::name); key != keys().end()) {
      arguments.settings[&*key] = key->parse_list(value);
    } else if (value.isEmpty() || (option->get_expected_max() == 0 && value != "true")) {
      throw InputError(fill(value.isEmpty() ? Text::tr("--%1 needs a value") : Text::tr("--%1 takes no value"), name));
    } else {
      arguments.options[name] = value;
    }
  }
  return arguments;
}

/// A first word that is no file and looks like a command is taken for a mistyped one.
void refuse_unknown_command(const CLI::App& app, const QString& word) {
  if (word.isEmpty() || word.contains('.') || word.contains('/') || word.startsWith('-') || QFileInfo::exists(word))
    return;
  QStringList names;
  for (const CLI::App* command : app.get_subcommands({})) names << QString::fromStdString(command->get_name());
  if (!names.contains(word))
    throw InputError(fill(Text::tr("there is no command or file %1%2"), word, suggestion(word, names)));
}

}  // namespace

std::optional<int> Arguments::whole_number(const char* name, int low, int high) const {
  if (!has(name)) return std::nullopt;
  const Key key{.name = name, .range = {.low = 1.0 * low, .high = 1.0 * high}};
  return static_cast<int>(std::get<double>(key.parse(text(name))));
}

std::optional<double> Arguments::number(const char* name, Range range) const {
  if (!has(name)) return std::nullopt;
  return std::get<double>(Key{.name = name, .type = Key::Type::real, .range = range}.parse(text(name)));
}

QString Arguments::choice(const char* name, const QStringList& choices) const {
  return spell(Key{.name = name, .type = Key::Type::choice, .choices = choices}.parse(text(name, choices.front())));
}

int Arguments::threads() const { return whole_number("threads", 1, most_threads).value_or(available_cores()); }

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
  CLI::App app("Shows why the place of the norm in a transformer block decides whether it trains.", "normlab");
  app.allow_extras();
  app.require_subcommand(0, 1);
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  describe_run(*app.add_subcommand("run", "Train runs without a window"));
  describe_resume(*app.add_subcommand("resume", "Finish an interrupted study and write its exports"));
  describe_plot(*app.add_subcommand("plot", "Write a figure of a study"));
  describe_window(app);
  if (argc > 1) refuse_unknown_command(app, argv[1]);

  const auto chosen = [&]() -> const CLI::App& {
    return app.get_subcommands().empty() ? app : *app.get_subcommands()[0];
  };
  const auto refuse_extras = [&] {
    for (const std::string& word : app.remaining(true)) refuse_extra(chosen(), QString::fromStdString(word));
  };
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked) {
    app.exit(asked);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    refuse_extras();  // a mistyped --out is the cause of its absence
    throw InputError(error.what());
  }
  refuse_extras();

  Arguments arguments = collect(chosen());
  if (&chosen() == &app) return arguments;
  arguments.command = QString::fromStdString(chosen().get_name());
  if (arguments.command != argv[1])
    throw InputError(fill(Text::tr("the command %1 must come first"), arguments.command));
  return arguments;
}

}  // namespace normlab
