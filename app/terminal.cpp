#include "app/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ranges>

#include "core/study/explain.h"
#include "core/study/names.h"
#include "core/text.h"

namespace normlab {
namespace {

using namespace std::chrono_literals;

constexpr int bar_width = 24;
constexpr std::size_t most_explained = 12;

void put(std::FILE* to, const QString& text) { std::ignore = std::fputs(text.toUtf8().constData(), to); }

/// A user's text can hold line ends and a terminal's control codes.
QString printable(QString text) {
  std::ranges::replace_if(text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
  return text;
}

double share_done(const Study& study) {
  double done = 0;
  double all = 0;
  for (const Run& run : study.runs) {
    const int length = run.trial->plan.recipe.length();
    done += run.trial->history.ended ? length : run.trial->history.end();
    all += length;
  }
  return all > 0 ? done / all : 1;
}

QString spell_loss(double loss) { return std::isfinite(loss) ? QString::number(loss, loss < 1e4 ? 'f' : 'e', 3) : "-"; }

QString spell_time(double seconds) {
  if (seconds < 90) return fill(Text::tr("%1 s"), std::ceil(seconds));
  return seconds < 5400 ? fill(Text::tr("%1 min"), std::round(seconds / 60))
                        : fill(Text::tr("%1 h"), std::round(seconds / 360) / 10);
}

}  // namespace

void say(const QString& message) { put(stderr, "normlab: " + printable(message) + '\n'); }

void print_verdicts(const Study& study) {
  const auto line = [](const QString& id, const QString& steps, const QString& loss, const QString& validation,
                       const QString& verdict, const QString& name) {
    put(stdout, fill("%1 %2 %3 %4  %5 %6\n", id.rightJustified(5), steps.rightJustified(8), loss.rightJustified(10),
                     validation.rightJustified(11), verdict.leftJustified(10), printable(name)));
  };
  line("run", "steps", "loss", "validation", "verdict", "name");
  const QStringList names = run_names(study);
  QStringList notes;
  for (const auto& [run, name] : std::views::zip(study.runs, names)) {
    const History& history = run.trial->history;
    const Verdict verdict = judge(*run.trial);
    line(spell(run.id), spell(history.end()), spell_loss(recent_loss(history)),
         spell_loss(history.latest_validation_loss()), name_of(verdict), name);
    if (study.runs.size() <= most_explained && verdict != Verdict::learned) {
      notes << printable(fill("%1: %2", name, explain(*run.trial)));
    }
  }
  if (const QString remark = remark_on(study); !remark.isEmpty()) notes << remark;
  if (!notes.isEmpty()) put(stdout, '\n' + notes.join('\n') + '\n');
}

ProgressBar::ProgressBar(const Study& study)
    : study_(study), shown_(isatty(STDERR_FILENO) != 0), share_at_start_(share_done(study)) {}

ProgressBar::~ProgressBar() {
  if (shown_) put(stderr, "\r\033[K");
}

void ProgressBar::update() {
  const auto now = Clock::now();
  if (!shown_ || now < due_) return;
  due_ = now + 100ms;
  const double share = share_done(study_);
  const auto ended = std::ranges::count_if(study_.runs, [](const Run& run) { return run.trial->history.ended; });
  QString line = fill(Text::tr("[%1] %2%  %3 of %4 runs done"),
                      QString(qRound(share * bar_width), '#').leftJustified(bar_width, '.'),
                      static_cast<int>(100 * share), ended, study_.runs.size());
  if (now - start_ > 1s && share > share_at_start_) {
    const double left = std::chrono::duration<double>(now - start_).count() * (1 - share) / (share - share_at_start_);
    line += fill(Text::tr(", about %1 left"), spell_time(left));
  }
  put(stderr, '\r' + line + "\033[K");
}

}  // namespace normlab
