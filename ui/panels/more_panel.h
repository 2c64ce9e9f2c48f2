#pragma once

#include <QFrame>

#include "ui/document.h"

class QComboBox;
class QFormLayout;

namespace normlab {

class FittedLabel;
class KeyEditor;

/// A form of all the settings that the main panel leaves out, made from the table of keys.
class MorePanel : public QFrame {
  Q_OBJECT

 public:
  MorePanel(Session& session, Document& document);

 Q_SIGNALS:
  void close_wanted();

 private:
  void add_group(const QString& title, std::initializer_list<Key::Group> groups);
  void add_text_picker(const Key& key);
  void refresh();

  Session& session_;
  Document& document_;
  QFormLayout* form_;
  std::vector<KeyEditor*> editors_;
  QComboBox* text_;
  FittedLabel* text_facts_;
};

}  // namespace normlab
