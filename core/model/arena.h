#pragma once

#include <cstddef>
#include <memory>
#include <vector>

// Memory for a model's large arrays. It comes straight from the system and goes back to it, since the heap would keep
// what restarted runs leave behind, and in huge pages where the system has them, since a step sweeps all of it.
namespace normlab {

/// Zeros that cost no memory until they are written. Throws std::bad_alloc.
void* map_pages(std::size_t bytes);
void unmap_pages(void* pages, std::size_t bytes);

template <typename T>
struct PageAllocator {
  using value_type = T;
  T* allocate(std::size_t count) { return static_cast<T*>(map_pages(count * sizeof(T))); }
  void deallocate(T* pages, std::size_t count) { unmap_pages(pages, count * sizeof(T)); }
  bool operator==(const PageAllocator&) const = default;
};

/// One float for each of a model's parameters.
using Parameters = std::vector<float, PageAllocator<float>>;

/// Floats that nothing has touched yet, aligned to a cache line.
class Arena {
 public:
  Arena() = default;
  explicit Arena(std::ptrdiff_t count)
      : data_(static_cast<float*>(map_pages(count * sizeof(float))), Unmap{count * sizeof(float)}) {}
  [[nodiscard]] float* data() const { return data_.get(); }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(float* data) const { unmap_pages(data, bytes); }
  };
  std::unique_ptr<float, Unmap> data_;
};

}  // namespace normlab
