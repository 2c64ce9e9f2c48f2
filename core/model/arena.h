#pragma once

#include <cstddef>
#include <memory>

namespace normlab {

/// Floats aligned to a cache line, which cost no memory until they are written. Throws std::bad_alloc.
class Arena {
 public:
  Arena() = default;
  explicit Arena(std::ptrdiff_t count);
  [[nodiscard]] float* data() const { return data_.get(); }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(float* data) const;
  };
  std::unique_ptr<float, Unmap> data_;
};

}  // namespace normlab
