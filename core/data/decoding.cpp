#include "core/data/decoding.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"

namespace normlab {
namespace {

/// QString::normalized() moves the rest of the string for each accent, so it is linear only on small pieces.
constexpr qsizetype piece_bytes = 4096;
/// Unicode's stream-safe text has at most 30 combining marks in a row. A longer pile may be cut anywhere.
constexpr qsizetype longest_cluster = 128;

/// Decodes a stream of bytes, and notices what QStringDecoder lets through.
class Decoder {
 public:
  explicit Decoder(QStringConverter::Encoding encoding)
      : encoding_(encoding), decoder_(encoding, QStringConverter::Flag::ConvertInitialBom) {}

  /// The characters that these bytes complete.
  QString read(QByteArrayView bytes) {
    QString text = decoder_(bytes);
    if (encoding_ != QStringConverter::Utf8) {
      text.prepend(std::exchange(half_pair_, {}));
      if (!text.isEmpty() && text.back().isHighSurrogate()) {
        half_pair_ = text.back();
        text.chop(1);
      }
      broken_pair_ |= !text.isValidUtf16();
    }
    nul_ |= text.contains(QChar::Null);
    return text;
  }

  /// Whether the bytes so far end with a whole character: only then does one more come through unharmed.
  bool finish() { return read(QByteArray(QStringEncoder(encoding_)(u"\n"))) == u"\n"; }

  [[nodiscard]] bool failed() const { return decoder_.hasError() || broken_pair_ || nul_; }
  [[nodiscard]] bool saw_nul() const { return nul_; }

 private:
  QStringConverter::Encoding encoding_;
  QStringDecoder decoder_;
  QString half_pair_;
  bool broken_pair_ = false;
  bool nul_ = false;
};

/// Says what is wrong and where, by decoding again: byte by byte from a little before `suspect`.
InputError describe_fault(QByteArrayView bytes, const QString& name, QStringConverter::Encoding encoding,
                          qsizetype suspect) {
  Decoder decoder(encoding);
  qsizetype line = 1;
  qsizetype offset = 0;
  bool after_return = false;
  for (qsizetype at = 0; at < bytes.size();) {
    const qsizetype size = std::clamp<qsizetype>(suspect - 8 - at, 1, piece_bytes);
    const QString text = decoder.read(bytes.sliced(at, size));
    if (decoder.failed()) break;
    at += size;
    if (!text.isEmpty()) offset = at;
    for (const QChar c : text) {
      if (c == u'\r' || (c == u'\n' && !after_return)) ++line;
      after_return = c == u'\r';
    }
  }

  QString pattern = Text::tr("%1 is not %2 text: its last character is cut off (line %3, byte offset %4)");
  if (decoder.saw_nul()) {
    pattern = Text::tr(
        "%1 is not %2 text: it has a NUL (line %3, byte offset %4), as binary files and UTF-16 without a byte-order "
        "mark do; save it as UTF-8");
  } else if (decoder.failed()) {
    pattern = Text::tr("%1 is not %2 text: it has an invalid byte (line %3, byte offset %4); save it as UTF-8");
  }
  return InputError(fill(pattern, name, QStringConverter::nameForEncoding(encoding), line, offset));
}

/// Whether what starts at `at` may merge with the character before it.
bool joins_previous(QStringView text, qsizetype at) {
  const QChar unit = text[at];
  if (unit == u'\n') return text[at - 1] == u'\r';
  if (unit.isLowSurrogate()) return true;
  const char32_t c = unit.isHighSurrogate() ? QChar::surrogateToUcs4(unit, text[at + 1]) : char32_t{unit.unicode()};
  const bool ends_hangul_syllable = c >= 0x1160 && c <= 0x11FF;
  return QChar::isMark(c) || ends_hangul_syllable;
}

/// How much of `text` can be cleaned without knowing what follows it.
qsizetype settled_length(QStringView text) {
  for (qsizetype at = text.size() - 1; at > 0; --at) {
    if (!joins_previous(text, at)) return at;
    if (text.size() - at > longest_cluster) return text.size();
  }
  return 0;
}

QString clean(QString text) {
  if (text.contains(u'\r')) text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
  return text.normalized(QString::NormalizationForm_C);
}

}  // namespace

void decode_text(QByteArrayView bytes, const QString& name, const std::function<void(QStringView)>& take) {
  const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
  Decoder decoder(encoding);
  QString pending;
  for (qsizetype at = 0; at < bytes.size(); at += piece_bytes) {
    pending += decoder.read(bytes.sliced(at, std::min(piece_bytes, bytes.size() - at)));
    if (decoder.failed()) throw describe_fault(bytes, name, encoding, at);
    if (at == 0 && pending.startsWith(QChar::ByteOrderMark)) pending.remove(0, 1);
    const qsizetype settled = settled_length(pending);
    take(clean(pending.first(settled)));
    pending.remove(0, settled);
  }
  if (!decoder.finish()) throw describe_fault(bytes, name, encoding, bytes.size());
  take(clean(pending));
}

}  // namespace normlab
