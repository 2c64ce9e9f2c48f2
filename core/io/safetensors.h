#pragma once

#include <QIODevice>
#include <QString>
#include <concepts>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

// The safetensors format: an 8-byte length, a JSON header, then the tensors' bytes with no gaps.
namespace normlab::safetensors {

enum class Type : std::uint8_t { f32, i32, u16, u8 };

/// A tensor to write. Its bytes are the pieces one after the other, so that many vectors become one flat tensor
/// without a copy.
struct Tensor {
  std::string name;
  Type type = Type::f32;
  std::vector<std::int64_t> shape;
  std::vector<std::span<const std::byte>> pieces;
};

using Metadata = std::map<std::string, std::string>;

/// Python's reader refuses a longer header.
inline constexpr std::int64_t max_header_bytes = 100'000'000;

/// Writes the tensors, each aligned to its type. Throws WriteError, before writing anything, if the header would pass
/// max_header_bytes, and std::invalid_argument if a name repeats or pieces do not fill their shape. It stops at the
/// first failure of `out` and leaves that for the caller to report, as write_file() does.
void write(QIODevice& out, const std::vector<Tensor>& tensors, const Metadata& metadata = {});

/// The Type that holds a T. Any one-byte type, such as char, is u8.
template <typename T>
consteval Type type_of() {
  if (std::same_as<T, float>) return Type::f32;
  if (std::same_as<T, std::int32_t>) return Type::i32;
  if (std::same_as<T, std::uint16_t>) return Type::u16;
  if (sizeof(T) == 1) return Type::u8;
  std::unreachable();  // a compile error
}

/// Reads one tensor from front to back. Each cursor keeps its own place, so several may take turns on one thread.
class Cursor {
 public:
  /// The next `count` values. Throws InputError, before allocating, unless that many are left; and std::logic_error
  /// if T is not the type that the cursor was opened with.
  template <typename T>
  std::vector<T> take(std::int64_t count) {
    require(type_of<T>(), count);
    std::vector<T> values(count);
    read(std::as_writable_bytes(std::span(values)));
    return values;
  }

  /// The number of values not yet taken.
  [[nodiscard]] std::int64_t left() const;

 private:
  friend class Reader;
  Cursor(QIODevice& in, std::string name, Type type, std::int64_t begin, std::int64_t end)
      : in_(&in), name_(std::move(name)), type_(type), at_(begin), end_(end) {}
  void require(Type type, std::int64_t count) const;
  void read(std::span<std::byte> bytes);

  QIODevice* in_;
  std::string name_;
  Type type_;
  std::int64_t at_;
  std::int64_t end_;
};

/// Reads files that anyone may have written. The message of every InputError here is only the reason, such as "it is
/// cut off: it has 120 of 4000 bytes", for the caller to put after the file's name.
class Reader {
 public:
  /// Reads and checks the header alone. `in` must be open, allow seeking, and outlive the reader and its cursors.
  explicit Reader(QIODevice& in);

  [[nodiscard]] const Metadata& metadata() const { return metadata_; }
  [[nodiscard]] bool contains(const std::string& name) const { return entries_.contains(name); }
  /// Throws InputError if there is no such tensor.
  [[nodiscard]] const std::vector<std::int64_t>& shape(const std::string& name) const { return find(name).shape; }
  /// A tensor's values in row-major order. Throws InputError if it is missing or of another type.
  [[nodiscard]] Cursor open(const std::string& name, Type type) const;

 private:
  struct Entry {
    Type type = Type::f32;
    std::vector<std::int64_t> shape;
    std::int64_t begin = 0;  ///< in bytes from the end of the header
    std::int64_t end = 0;
  };

  void parse(const QByteArray& header);
  void check_layout() const;
  [[nodiscard]] const Entry& find(const std::string& name) const;

  QIODevice* in_;
  std::int64_t data_start_ = 0;
  Metadata metadata_;
  std::map<std::string, Entry> entries_;
};

}  // namespace normlab::safetensors
