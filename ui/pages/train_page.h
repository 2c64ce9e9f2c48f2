#pragma once

#include <QWidget>
#include <array>

#include "ui/document.h"
#include "ui/export/export.h"

class QGridLayout;
class QScrollArea;
class QVBoxLayout;

namespace normlab {

class ForkPanel;
class MorePanel;
class PlotCard;
class RunsPanel;
class SettingsPanel;
class TransportBar;

/// The training view: it lays out the panels and joins them up.
class TrainPage : public QWidget {
  Q_OBJECT

 public:
  /// Something that a presenter can show or leave out.
  struct Part {
    QString title;
    QWidget* widget = nullptr;
    bool presented = true;
  };

  TrainPage(Session& session, Document& document);

  [[nodiscard]] TransportBar& transport() const { return *transport_; }
  [[nodiscard]] RunsPanel& runs() const { return *runs_; }
  /// Above the plots.
  void add_banner(QWidget* banner);
  void show_fork_panel(bool shown);
  /// Closes the fork panel or an enlarged plot. False if there was none.
  bool go_back();

  [[nodiscard]] std::vector<Part>& parts() { return parts_; }
  void set_presenting(bool presenting);

  /// Every figure; those on show keep their scale and zoom.
  [[nodiscard]] ExportSource figures(const PlotCard* chosen = nullptr) const;

 Q_SIGNALS:
  void export_wanted(const normlab::ExportSource& figures);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  QLayout* make_plots();
  void enlarge(PlotCard* card);
  void show_figure(const QString& name, PlotCard& card);
  void fit_columns();

  Session& session_;
  TransportBar* transport_;
  QScrollArea* sidebar_;
  RunsPanel* runs_;
  SettingsPanel* settings_;
  ForkPanel* fork_;
  MorePanel* more_;
  QVBoxLayout* stage_;
  QGridLayout* grid_;
  std::array<PlotCard*, 4> cards_{};
  PlotCard* enlarged_ = nullptr;
  std::vector<Part> parts_;
  bool presenting_ = false;
};

}  // namespace normlab
