#include "ui/main_window.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "core/text.h"
#include "ui/export/export_dialog.h"
#include "ui/menus.h"
#include "ui/pages/train_page.h"
#include "ui/panels/transport_bar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/basics.h"

namespace normlab {
namespace {

constexpr QSize usual_size(1280, 720);
constexpr QSize frame(4, 32);                 // about what a window manager adds
constexpr QSizeF presented_sheet(1120, 640);  // what a presenter's page needs at a scale of 1

QString dropped_file(const QMimeData& data) {
  return data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
}

}  // namespace

MainWindow::MainWindow(int threads) : session_(threads), document_(session_, this) {
  update_theme();
  page_ = new TrainPage(session_, document_);
  setCentralWidget(page_);
  setAcceptDrops(true);
  make_banners();
  page_->transport().add_button(make_button("export", tr("Export"), [this] { show_export_dialog(page_->figures()); }));
  add_menus(*this);
  connect(page_, &TrainPage::export_wanted, this, &MainWindow::show_export_dialog);
  connect(&document_, &Document::changed, this, &MainWindow::update_title);
  update_title();
  if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
    resize(usual_size.boundedTo(screen()->availableSize() - frame));
  setFocus();  // so that no control starts with it
}

// The widgets refer to the session, which as a member would go before them.
MainWindow::~MainWindow() {
  session_.undo_stack().disconnect();
  delete takeCentralWidget();
}

void MainWindow::make_banners() {
  page_->add_banner(notice_ = new Banner);
  page_->add_banner(offer_ = new Banner);
  notice_->setObjectName("notice");
  offer_->setObjectName("offer");
  const auto complaint = [this](Banner::Tone tone) {
    return [this, tone](const QString& why) { notice_->say(as_sentence(why), tone); };
  };
  connect(&session_, &Session::refused, this, complaint(Banner::Tone::refusal));
  connect(&document_, &Document::failed, this, complaint(Banner::Tone::problem));
  connect(&session_, &Session::noted, this, &MainWindow::tell);
  connect(&document_, &Document::noted, this, &MainWindow::tell);
  // An edit that is taken answers the refusal of an earlier one.
  connect(&session_.undo_stack(), &QUndoStack::indexChanged, this, [this] {
    if (notice_->tone() == Banner::Tone::refusal) notice_->hide();
  });

  const auto answer = [this](bool recover) {
    if (recover && !document_.recover(abandoned_.front())) return;
    if (!recover) abandoned_.front().discard();
    abandoned_.erase(abandoned_.begin());
    offer_next_recovery();
  };
  offer_->add_button(make_link("recover", tr("Recover it"), [answer] { answer(true); }));
  offer_->add_button(make_link("discard", tr("Delete it"), [answer] { answer(false); }));
}

void MainWindow::offer_recovery() {
  abandoned_ = RecoveryFile::abandoned();
  offer_next_recovery();
}

void MainWindow::offer_next_recovery() {
  if (abandoned_.empty()) return offer_->hide();
  const QString when = QFileInfo(abandoned_.front().path()).lastModified().toString("yyyy-MM-dd hh:mm");
  offer_->say(fill(tr("normlab ended on %1 with a study that was not saved."), when), Banner::Tone::question);
}

void MainWindow::tell(const QString& news) { notice_->say(news, Banner::Tone::news); }

void MainWindow::show_export_dialog(const ExportSource& figures) { ExportDialog(figures, this).exec(); }

void MainWindow::update_title() {
  const QString name = QFileInfo(document_.path()).fileName().replace("[*]", "[*][*]");
  setWindowTitle(name.isEmpty() ? "normlab[*]" : name + "[*] – normlab");
  setWindowModified(document_.unsaved());
}

bool MainWindow::dark() { return QSettings().value("dark", false).toBool(); }

void MainWindow::set_dark(bool dark) {
  QSettings().setValue("dark", dark);
  update_theme();
}

void MainWindow::update_theme() {
  Theme chosen = dark() ? Theme::dark() : Theme::light();
  const QSize room = screen()->size();
  if (presenting_)
    chosen.scale = std::clamp(
        std::min(room.width() / presented_sheet.width(), room.height() / presented_sheet.height()), 1.0, 3.0);
  apply_theme(chosen);
  session_.change_view([](FigureOptions&) {});  // the panels take their colours anew
}

void MainWindow::set_presenting(bool presenting) {
  if (presenting == presenting_) return;
  presenting_ = presenting;
  if (presenting) geometry_before_presenting_ = saveGeometry();
  menuBar()->setVisible(!presenting);
  // The screen is filled before the page grows, and the page shrinks before the window does.
  if (presenting) showFullScreen();
  page_->set_presenting(presenting);
  update_theme();
  if (presenting) return;
  QTimer::singleShot(50, this, [this] {
    if (!presenting_) restoreGeometry(geometry_before_presenting_);
  });
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(document_.may_discard());
  if (!event->isAccepted()) return;
  document_.close();
  if (!presenting_) QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (dropped_file(*event->mimeData()).isEmpty()) return;
  event->setDropAction(Qt::CopyAction);  // a move would let the source delete the file
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // Later, so that a question does not hold up the program that the file came from.
  QTimer::singleShot(0, this, [this, path = dropped_file(*event->mimeData())] { document_.open(path); });
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace normlab
