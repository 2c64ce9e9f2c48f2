#include <QTest>

#include "core/files.h"
#include "core/io/study_file.h"
#include "tests/ui/support/driver.h"
#include "ui/export/export_dialog.h"

using namespace normlab;
using namespace normlab::test;

namespace {

void choose_file(const QString& path) {
  on_next_dialog([path](QWidget& dialog) {
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    dynamic_cast<QDialog&>(dialog).accept();
  });
}

}  // namespace

class DocumentTest : public QObject {
  Q_OBJECT

  std::optional<PrivateHome> home_;

  [[nodiscard]] QStringList recovery_files() const {
    return QDir(home_->path("data/normlab/recovery")).entryList({"*.normlab"});
  }

 private Q_SLOTS:
  void init() { home_.emplace(); }

  void a_study_saved_mid_run_opens_and_ends_the_same() {
    const QString path = home_->path("race.normlab");
    Driver first(tiny_race(150));
    QTRY_VERIFY(first.session.step() > 5);
    choose_file(home_->path("race"));
    first.press(Qt::CTRL | Qt::Key_S);
    QVERIFY(first.window.windowTitle().startsWith("race.normlab"));
    QCOMPARE(Document::recent_files(), QStringList{path});
    const QByteArray saved = read_file(path, 1 << 24);
    QVERIFY(first.finish());
    QVERIFY(first.window.document().unsaved());
    QTRY_COMPARE(recovery_files().size(), 1);
    QCOMPARE(read_file(path, 1 << 24), saved);  // only Save writes the user's file

    Driver second({});
    second.drop(path);
    QTRY_COMPARE(second.session.study().runs.size(), 3);
    QVERIFY(!second.session.playing() && !second.window.document().unsaved());
    QVERIFY(second.finish());
    for (int run = 0; run < 3; ++run) QVERIFY(same_bits(second.trial(run).history, first.trial(run).history));
  }

  void save_asks_before_it_replaces_a_file_that_changed() {
    const QString path = home_->path("race.normlab");
    Driver driver(tiny_race(20), false);
    QVERIFY(driver.window.document().save_to(path));
    write_file(path, "newer");
    QFile file(path);
    QVERIFY(file.open(QFile::Append) &&
            file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
    answer_next_question(QMessageBox::Cancel);
    QVERIFY(!driver.window.document().save());
    QCOMPARE(read_file(path, 100), "newer");
  }

  void closing_asks_only_about_work() {
    Driver driver(make_study(expand(opening_race()), best_isa()));
    QTRY_VERIFY(driver.session.step() > 0);
    QVERIFY(!driver.window.document().unsaved());
    driver.type("warmup", "100");
    QTRY_COMPARE(recovery_files().size(), 1);
    answer_next_question(QMessageBox::Cancel);
    driver.press(Qt::CTRL | Qt::Key_Q);
    QVERIFY(driver.window.isVisible());
    answer_next_question(QMessageBox::Discard);
    driver.press(Qt::CTRL | Qt::Key_Q);
    QVERIFY(!driver.window.isVisible());
    QTest::qWait(600);
    QCOMPARE(recovery_files(), QStringList());
  }

  void work_is_recovered_after_a_crash() {
    {
      Driver crashing(tiny_race(20), false);
      crashing.type("depth", "7");
      QTRY_COMPARE(recovery_files().size(), 1);
      QVERIFY(RecoveryFile::abandoned().empty());  // its window lives
    }
    Driver driver({});
    driver.window.offer_recovery();
    driver.click("recover");
    QCOMPARE(driver.trial(0).settings().depth, 7);
    QVERIFY(driver.window.document().unsaved() && !driver.find("offer").isVisible());
    QCOMPARE(recovery_files().size(), 1);
    QVERIFY(driver.window.document().save_to(home_->path("kept.normlab")));
    QCOMPARE(recovery_files(), QStringList());
  }

  void a_failure_loses_nothing() {
    Driver driver(tiny_race(20), false);
    driver.type("depth", "7");
    QVERIFY(!driver.window.document().save_to(home_->path("missing/x.normlab")));
    QVERIFY2(driver.notice().startsWith("Cannot write"), qPrintable(driver.notice()));
    write_file(home_->path("bad.normlab"), "not a study");
    driver.drop(home_->path("bad.normlab"));
    QTRY_VERIFY(driver.notice().contains("damaged"));
    write_file(home_->path("latin.txt"), "caf\xE9 au lait");
    driver.drop(home_->path("latin.txt"));
    QTRY_VERIFY(driver.notice().contains("UTF-8"));
    QCOMPARE(driver.trial(0).settings().depth, 7);
    QVERIFY(driver.window.document().unsaved());
  }

  void a_dropped_text_goes_to_every_run() {
    write_file(home_->path("poem.txt"), QString("春眠 café 🙂\r\n").repeated(100).toUtf8());
    Driver driver(tiny_race(20));
    driver.drop(home_->path("poem.txt"));
    QTRY_VERIFY2(driver.notice().startsWith("poem.txt: 1,000 characters, 9 symbols, unigram loss 2.16"),
                 qPrintable(driver.notice()));
    QVERIFY(driver.finish());
    for (int run = 0; run < 3; ++run) QCOMPARE(driver.trial(run).plan.corpus->name(), "poem.txt");
    QVERIFY(driver.trial(0).history.samples.back().text.contains(u'春'));
  }

  void a_study_is_copied_as_a_command() {
    Driver driver(study_of("{\"depth\": 2, \"placement\": [\"post\", \"pre\"]}"), false);
    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    QCOMPARE(QApplication::clipboard()->text(), "normlab run --out study --placement post,pre --depth 2\n");
  }

  void the_export_dialog_opens_on_the_study() {
    Driver driver(tiny_race(20));
    QVERIFY(driver.finish());
    QString copied;
    on_next_dialog([&](QWidget& dialog) {
      for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text().remove('&').startsWith("Copy")) button->click();
      }
      copied = QApplication::clipboard()->mimeData()->data("image/svg+xml");
      dialog.close();
    });
    driver.press(Qt::CTRL | Qt::Key_E);
    QVERIFY(copied.contains("Post, warmup 200") && copied.contains("depth 3"));
  }
};

QTEST_MAIN(DocumentTest)
#include "document_test.moc"
