#include "core/model/arena.h"

#include <sys/mman.h>

#include <new>

namespace normlab {

// Straight from the system and back to it, since the heap would keep what restarted runs leave behind.
Arena::Arena(std::ptrdiff_t count) {
  const std::size_t bytes = count * sizeof(float);
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  madvise(memory, bytes, MADV_HUGEPAGE);  // a step sweeps all of it, which small pages make slow
  data_ = {static_cast<float*>(memory), Unmap{bytes}};
}

void Arena::Unmap::operator()(float* data) const { munmap(data, bytes); }

}  // namespace normlab
