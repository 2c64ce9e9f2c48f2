#pragma once

#include <QFile>
#include <QIODevice>
#include <QString>
#include <cstdint>
#include <map>
#include <span>
#include <string>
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

void write(QIODevice& out, const std::vector<Tensor>& tensors, const Metadata& metadata = {});

}  // namespace normlab::safetensors
