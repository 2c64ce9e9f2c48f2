#pragma once

#include <QMainWindow>

#include "ui/document.h"
#include "ui/export/export.h"

namespace normlab {

class Banner;
class TrainPage;

/// The window around the training view: its title, messages, theme, presenting, drops and closing.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(int threads);
  ~MainWindow() override;

  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] TrainPage& page() const { return *page_; }

  /// Offers, one after another, the studies that crashes left.
  void offer_recovery();
  void tell(const QString& news);
  void show_export_dialog(const ExportSource& figures);

  /// A preference that is remembered.
  [[nodiscard]] static bool dark();
  void set_dark(bool dark);
  [[nodiscard]] bool presenting() const { return presenting_; }
  void set_presenting(bool presenting);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void make_banners();
  void offer_next_recovery();
  void update_title();
  void update_theme();

  Session session_;
  Document document_;
  TrainPage* page_;
  Banner* notice_;
  Banner* offer_;
  std::vector<RecoveryFile> abandoned_;
  bool presenting_ = false;
  QByteArray geometry_before_presenting_;
};

}  // namespace normlab
