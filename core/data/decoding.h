#pragma once

#include <QByteArrayView>
#include <QString>
#include <functional>

namespace normlab {

/// Turns a text file's bytes into clean text: no byte-order mark, \n for every line end, and accents composed (NFC).
/// The bytes are UTF-8, unless a byte-order mark says otherwise. `take` gets the text in order, in small pieces of
/// whole characters, so that a large file is never held twice.
///
/// Throws InputError, with `name`, the line and the byte offset, if the bytes are not text in that encoding.
void decode_text(QByteArrayView bytes, const QString& name, const std::function<void(QStringView)>& take);

}  // namespace normlab
