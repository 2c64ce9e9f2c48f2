#include "core/io/safetensors.h"

#include <algorithm>
#include <array>
#include <bit>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>

#include "core/error.h"
#include "core/text.h"

namespace normlab::safetensors {
namespace {

using Json = nlohmann::json;

static_assert(std::endian::native == std::endian::little, "tensors are copied as they lie in memory");

constexpr std::int64_t length_bytes = 8;
constexpr std::string_view metadata_key = "__metadata__";
/// Far beyond any file, and low enough that sums of sizes cannot overflow.
constexpr std::int64_t max_number = std::int64_t{1} << 60;
/// Bounds the memory that parsing takes. It is enough for 80,000 matrices.
constexpr int max_header_items = 1 << 20;

struct Format {
  std::string_view name;
  std::int64_t size;
};

/// In the order of Type.
constexpr auto formats = std::to_array<Format>({{"F32", 4}, {"I32", 4}, {"U16", 2}, {"U8", 1}});

const Format& format_of(Type type) { return formats.at(std::to_underlying(type)); }

/// Nothing if the size overflows.
std::optional<std::int64_t> byte_size(Type type, const std::vector<std::int64_t>& shape) {
  std::int64_t size = format_of(type).size;
  for (const std::int64_t extent : shape) {
    if (__builtin_mul_overflow(size, extent, &size)) return std::nullopt;
  }
  return size;
}

/// A name from the file, made fit for a one-line message.
QString shown(const std::string& name) {
  return spell(Json(name.substr(0, 60)).dump(-1, ' ', true, Json::error_handler_t::replace));
}

InputError damaged_header() { return InputError(Text::tr("its header is damaged")); }

InputError cut_off(std::int64_t size, std::int64_t expected) {
  return InputError(fill(Text::tr("it is cut off: it has %1 of %2 bytes"), size, expected));
}

void read_exactly(QIODevice& in, std::int64_t at, std::span<std::byte> bytes) {
  if (bytes.empty()) return;
  const std::int64_t got = in.seek(at) ? in.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)) : -1;
  if (got < 0) throw InputError(in.errorString());
  if (got < std::ssize(bytes)) throw cut_off(in.size(), at + std::ssize(bytes));
}

std::vector<std::int64_t> read_sizes(const Json& list) {
  const auto is_size = [](const Json& n) { return n.is_number_unsigned() && n.get<std::uint64_t>() <= max_number; };
  if (!list.is_array() || !std::ranges::all_of(list, is_size)) throw damaged_header();
  return list.get<std::vector<std::int64_t>>();
}

Type read_type(const std::string& tensor, const std::string& name) {
  const auto* format = std::ranges::find(formats, name, &Format::name);
  if (format == formats.end()) {
    throw InputError(fill(Text::tr("its tensor %1 has the unsupported type %2"), shown(tensor), shown(name)));
  }
  return static_cast<Type>(format - formats.begin());
}

std::string make_header(const std::vector<const Tensor*>& tensors, const Metadata& metadata) {
  Json header = Json::object();
  if (!metadata.empty()) header[metadata_key] = metadata;
  std::int64_t end = 0;
  for (const Tensor* tensor : tensors) {
    const std::int64_t begin = end;
    for (const auto piece : tensor->pieces) end += std::ssize(piece);
    if (header.contains(tensor->name) || byte_size(tensor->type, tensor->shape) != end - begin) {
      throw std::invalid_argument("the tensor " + tensor->name + " repeats or does not fill its shape");
    }
    header[tensor->name] = {
        {"dtype", format_of(tensor->type).name}, {"shape", tensor->shape}, {"data_offsets", {begin, end}}};
  }
  std::string text = header.dump(-1, ' ', false, Json::error_handler_t::replace);
  text.resize((text.size() + 7) / 8 * 8, ' ');
  return text;
}

}  // namespace

void write(QIODevice& out, const std::vector<Tensor>& tensors, const Metadata& metadata) {
  // The format allows no padding between tensors, so the widest types go first.
  std::vector<const Tensor*> order;
  order.reserve(tensors.size());
  for (const Tensor& tensor : tensors) order.push_back(&tensor);
  std::ranges::stable_sort(order, std::greater(), [](const Tensor* tensor) { return format_of(tensor->type).size; });

  const std::string header = make_header(order, metadata);
  const std::int64_t length = std::ssize(header);
  if (length > max_header_bytes) {
    throw WriteError(fill(Text::tr("cannot write a safetensors header of %1 bytes: the format's limit is %2"), length,
                          max_header_bytes));
  }
  const auto put = [&](std::span<const std::byte> bytes) {
    return bytes.empty() ||
           out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) == std::ssize(bytes);
  };
  if (!put(std::as_bytes(std::span(&length, 1))) || !put(std::as_bytes(std::span(header)))) return;
  for (const Tensor* tensor : order) {
    if (!std::ranges::all_of(tensor->pieces, put)) return;
  }
}

std::int64_t Cursor::left() const { return (end_ - at_) / format_of(type_).size; }

void Cursor::require(Type type, std::int64_t count) const {
  if (type != type_) throw std::logic_error("the tensor " + name_ + " was opened with another type");
  if (count < 0 || count > left()) {
    throw InputError(
        fill(Text::tr("its tensor %1 has %2 values left where %3 are needed"), shown(name_), left(), count));
  }
}

void Cursor::read(std::span<std::byte> bytes) {
  read_exactly(*in_, at_, bytes);
  at_ += std::ssize(bytes);
}

Reader::Reader(QIODevice& in) : in_(&in) {
  if (in.isSequential()) throw InputError(Text::tr("it is not a regular file"));
  if (in.size() == 0) throw InputError(Text::tr("it is empty"));
  if (in.size() < length_bytes) throw InputError(fill(Text::tr("it is cut off: it has only %1 bytes"), in.size()));
  std::int64_t length = 0;
  read_exactly(in, 0, std::as_writable_bytes(std::span(&length, 1)));
  if (length < 2 || length > max_header_bytes) {
    throw InputError(Text::tr("it is another kind of file, or its header is damaged"));
  }
  data_start_ = length_bytes + length;
  if (in.size() < data_start_) {
    throw InputError(fill(Text::tr("it is cut off: it has %1 of at least %2 bytes"), in.size(), data_start_));
  }

  QByteArray header(length, Qt::Uninitialized);
  read_exactly(in, length_bytes, std::as_writable_bytes(std::span(header.data(), length)));
  try {
    parse(header);
  } catch (const Json::exception&) {
    throw damaged_header();
  }
  check_layout();
}

void Reader::parse(const QByteArray& header) {
  const auto add = [&](const std::string& name, const Json& value) {
    if (name == metadata_key) {
      value.get_to(metadata_);
      return;
    }
    const auto offsets = read_sizes(value.at("data_offsets"));
    if (offsets.size() != 2) throw damaged_header();
    const Entry entry{read_type(name, value.at("dtype")), read_sizes(value.at("shape")), offsets[0], offsets[1]};
    if (byte_size(entry.type, entry.shape) != entry.end - entry.begin) {
      throw InputError(fill(Text::tr("the shape of its tensor %1 does not match its size"), shown(name)));
    }
    if (!entries_.emplace(name, entry).second) throw damaged_header();
  };

  // The header is an object of objects of lists. Anything deeper is refused as it is met, and each entry is dropped
  // from the document once it is read: with a callback, nlohmann's parser is quadratic in the entries that it keeps.
  using Event = Json::parse_event_t;
  std::string name;
  int items = 0;
  const auto visit = [&](int depth, Event event, const Json& value) {
    const bool misplaced = (event == Event::object_start && depth > 1) || (event == Event::array_start && depth != 2) ||
                           (event == Event::value && depth < 2);
    if (misplaced || ++items > max_header_items) throw damaged_header();
    if (depth != 1) return true;
    if (event == Event::key) value.get_to(name);
    if (event == Event::object_end) add(name, value);
    return event != Event::object_end;
  };
  std::ignore = Json::parse(header.begin(), header.end(), visit);
}

void Reader::check_layout() const {
  std::vector<std::pair<std::int64_t, std::int64_t>> spans;
  spans.reserve(entries_.size());
  for (const auto& [name, entry] : entries_) spans.emplace_back(entry.begin, entry.end);
  std::ranges::sort(spans);
  std::int64_t covered = 0;
  for (const auto& [begin, end] : spans) {
    if (begin != covered) throw InputError(Text::tr("its tensors overlap or leave a gap"));
    covered = end;
  }
  const std::int64_t expected = data_start_ + covered;
  if (in_->size() < expected) throw cut_off(in_->size(), expected);
  if (in_->size() > expected) {
    throw InputError(fill(Text::tr("it is too long: it has %1 bytes instead of %2"), in_->size(), expected));
  }
}

const Reader::Entry& Reader::find(const std::string& name) const {
  const auto found = entries_.find(name);
  if (found == entries_.end()) throw InputError(fill(Text::tr("it has no tensor %1"), shown(name)));
  return found->second;
}

Cursor Reader::open(const std::string& name, Type type) const {
  const Entry& entry = find(name);
  if (entry.type != type) {
    throw InputError(fill(Text::tr("its tensor %1 has the type %2 instead of %3"), shown(name),
                          format_of(entry.type).name, format_of(type).name));
  }
  return {*in_, name, type, data_start_ + entry.begin, data_start_ + entry.end};
}

}  // namespace normlab::safetensors
