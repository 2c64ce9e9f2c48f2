#include "core/io/safetensors.h"

#include <QBuffer>
#include <QTest>
#include <QtEndian>
#include <random>

#include "core/error.h"
#include "tests/core/support/errors.h"

using namespace normlab::safetensors;
using normlab::test::error_of;

namespace {

using Floats = std::vector<float>;
using Shape = std::vector<std::int64_t>;

template <typename Values>
std::span<const std::byte> bytes_of(const Values& values) {
  return std::as_bytes(std::span(values));
}

QByteArray written(const std::vector<Tensor>& tensors, const Metadata& metadata = {}) {
  QBuffer out;
  out.open(QIODevice::WriteOnly);
  write(out, tensors, metadata);
  return out.data();
}

QByteArray sample() {
  return written({{"text", Type::u8, {3}, {bytes_of(std::string("abc"))}},
                  {"tokens", Type::u16, {1}, {bytes_of(std::vector<std::uint16_t>{4095})}},
                  {"none", Type::i32, {0}, {}},
                  {"steps", Type::i32, {2}, {bytes_of(std::vector{-1, 7})}},
                  {"weights", Type::f32, {2, 2}, {bytes_of(Floats{1, 2, 3}), {}, bytes_of(Floats{4})}}},
                 {{"study", "{\"name\": \"é\"}"}});
}

QByteArray file_with(const QByteArray& header, int data_bytes = 0) {
  QByteArray length(8, 0);
  qToLittleEndian<qint64>(header.size(), length.data());
  return length + header + QByteArray(data_bytes, 0);
}

struct Input : QBuffer {
  explicit Input(const QByteArray& bytes) {
    setData(bytes);
    QBuffer::open(ReadOnly);
  }
};

QString refusal_of(const QByteArray& bytes) {
  Input in(bytes);
  return error_of([&] { std::ignore = Reader(in); });
}

}  // namespace

// moc misreads raw strings that hold quotes, so they are escaped here.
class SafetensorsTest : public QObject {
  Q_OBJECT

 private Q_SLOTS:
  void the_header_is_padded_and_tensors_are_aligned() {
    const QByteArray header =
        "{\"a\":{\"data_offsets\":[4,5],\"dtype\":\"U8\",\"shape\":[1]},"
        "\"b\":{\"data_offsets\":[0,4],\"dtype\":\"F32\",\"shape\":[]}}       ";
    QCOMPARE(header.size() % 8, 0);
    QCOMPARE(written({{"a", Type::u8, {1}, {bytes_of(std::string("x"))}}, {"b", Type::f32, {}, {bytes_of(Floats{1})}}}),
             file_with(header) + QByteArray::fromHex("0000803f78"));
  }

  void cursors_take_turns() {
    Input in(sample());
    const Reader reader(in);
    QVERIFY(reader.metadata() == (Metadata{{"study", "{\"name\": \"é\"}"}}));
    QCOMPARE(reader.shape("weights"), (Shape{2, 2}));
    QVERIFY(reader.contains("none") && !reader.contains("__metadata__"));
    Cursor weights = reader.open("weights", Type::f32);
    Cursor steps = reader.open("steps", Type::i32);
    QCOMPARE(weights.take<float>(1), Floats{1});
    QCOMPARE(steps.take<int>(2), (std::vector{-1, 7}));
    QCOMPARE(weights.left(), 3);
    QCOMPARE(weights.take<float>(3), (Floats{2, 3, 4}));
    QCOMPARE(weights.take<float>(0), Floats{});
    QCOMPARE(reader.open("none", Type::i32).left(), 0);
    QCOMPARE(reader.open("tokens", Type::u16).take<std::uint16_t>(1).at(0), 4095);
    QCOMPARE(reader.open("text", Type::u8).take<char>(3), (std::vector{'a', 'b', 'c'}));
  }

  void requests_are_checked() {
    Input in(sample());
    const Reader reader(in);
    QCOMPARE(error_of([&] { std::ignore = reader.open("x", Type::u8); }), "it has no tensor \"x\"");
    CHECK_CONTAINS(error_of([&] { std::ignore = reader.open("text", Type::f32); }), "type U8 instead of F32");
    Cursor weights = reader.open("weights", Type::f32);
    for (const std::int64_t count : Shape{-1, 5, std::int64_t{1} << 62}) {
      CHECK_CONTAINS(error_of([&] { weights.take<float>(count); }), "has 4 values left");
    }
    QVERIFY_THROWS_EXCEPTION(std::logic_error, weights.take<int>(1));
    in.buffer().chop(10);
    CHECK_CONTAINS(error_of([&] { weights.take<float>(4); }), "cut off");
  }

  void the_writer_refuses_what_cannot_be_read() {
    QVERIFY_THROWS_EXCEPTION(std::invalid_argument, written({{"a", Type::f32, {2}, {bytes_of(Floats{1})}}}));
    QVERIFY_THROWS_EXCEPTION(std::invalid_argument, written({{"a", Type::u8, {0}, {}}, {"a", Type::u8, {0}, {}}}));
    // Each of these control characters takes six bytes in JSON.
    QVERIFY_THROWS_EXCEPTION(normlab::WriteError, written({}, {{"", std::string(max_header_bytes / 6 + 1, '\1')}}));
  }

  void every_wrong_length_is_refused() {
    const QByteArray bytes = sample();
    QCOMPARE(refusal_of({}), "it is empty");
    for (qsizetype size = 1; size < bytes.size(); ++size) CHECK_CONTAINS(refusal_of(bytes.first(size)), "cut off");
    QCOMPARE(refusal_of(bytes.chopped(1)),
             QString("it is cut off: it has %1 of %2 bytes").arg(bytes.size() - 1).arg(bytes.size()));
    CHECK_CONTAINS(refusal_of(bytes + "x"), "too long");
    CHECK_CONTAINS(refusal_of("Once upon a time"), "another kind of file");
  }

  void bad_headers_data() {
    QTest::addColumn<QByteArray>("header");
    QTest::addColumn<QString>("reason");
    const auto row = [](const char* name, const QByteArray& header, const QString& reason = "its header is damaged") {
      QTest::newRow(name) << header << reason;
    };
    const auto entry = [](const QByteArray& name, const QByteArray& type, const QByteArray& shape,
                          const QByteArray& offsets) -> QByteArray {
      return '"' + name + "\":{\"dtype\":\"" + type + "\",\"shape\":" + shape + ",\"data_offsets\":" + offsets + "}";
    };
    const QByteArray good = entry("a", "F32", "[1]", "[0,4]");
    row("not JSON", "{" + good);
    row("a list", "[]");
    row("a number for a tensor", "{\"a\":1}");
    row("missing fields", "{\"a\":{}}");
    row("deep", "{\"a\":{\"shape\":" + QByteArray(1'000'000, '['));
    row("endless", "{" + entry("a", "F32", "[" + QByteArray("1,").repeated(1 << 20) + "1]", "[0,4]") + "}");
    row("a number in the metadata", "{\"__metadata__\":{\"a\":1}}");
    row("repeated", "{" + good + "," + good + "}");
    row("negative", "{" + entry("a", "F32", "[-1,-1]", "[0,4]") + "}");
    row("fraction", "{" + entry("a", "F32", "[1.5]", "[0,4]") + "}");
    row("one offset", "{" + entry("a", "F32", "[1]", "[4]") + "}");
    row("type", "{" + entry("a\\n", "F16", "[2]", "[0,4]") + "}", "tensor \"a\\n\" has the unsupported type \"F16\"");
    row("backwards", "{" + entry("a", "F32", "[1]", "[4,0]") + "}", "does not match");
    row("overflow", "{" + entry("a", "F32", "[4294967296,4294967296]", "[0,0]") + "}", "does not match");
    row("gap", "{" + entry("a", "U16", "[1]", "[2,4]") + "}", "overlap or leave a gap");
    row("overlap", "{" + good + "," + entry("b", "U16", "[1]", "[2,4]") + "}", "overlap or leave a gap");
  }

  void bad_headers() {
    QFETCH(const QByteArray, header);
    QFETCH(const QString, reason);
    CHECK_CONTAINS(refusal_of(file_with(header, 4)), reason);
  }

  void the_deepest_model_reads_back() {
    std::vector<Tensor> tensors(40'000, {"", Type::f32, {0, 2}, {}});
    for (std::size_t i = 0; i < tensors.size(); ++i) tensors[i].name = std::to_string(i);
    Input in(written(tensors));
    QCOMPARE(Reader(in).shape("39999"), (Shape{0, 2}));
  }

  void random_damage_gives_one_line_or_a_readable_file() {
    std::mt19937 random(1);
    const QByteArray original = sample();
    int refused = 0;
    for (int trial = 0; trial < 3000; ++trial) {
      QByteArray bytes = original;
      const auto anywhere = [&] { return static_cast<qsizetype>(random() % bytes.size()); };
      const char damage = trial % 2 == 0 ? original[anywhere()] : static_cast<char>(random());
      bytes[anywhere()] = damage;
      Input in(bytes);
      const QString reason = error_of([&] {
        Cursor weights = Reader(in).open("weights", Type::f32);
        QCOMPARE(weights.take<float>(weights.left()).size(), 4U);
      });
      QVERIFY(!reason.contains('\n'));
      if (!reason.isEmpty()) ++refused;
    }
    QVERIFY(refused > 2000);
  }
};

QTEST_GUILESS_MAIN(SafetensorsTest)
#include "safetensors_test.moc"
