// A view of somebody's memory: what operators take.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "ops/runtime/device.h"
#include "ops/runtime/dtype.h"
#include "ops/runtime/layout.h"

namespace kernpick {

class PackedForms;

struct Array {
  void* data = nullptr;  // The element whose indices are all 0. It may be misaligned.
  DType dtype = DType::kFloat32;
  Layout layout;
  Device device;
  // Set only in the view of a constant OwnedArray.
  PackedForms* packed_forms = nullptr;
  // Set only in the view of an OwnedArray on a GPU.
  DeviceMemory* memory = nullptr;

  // The same memory, seen another way.
  Array Viewed(Layout other) const {
    return {data, dtype, std::move(other), device, nullptr, memory};
  }

  const Dims& shape() const { return layout.shape; }
  int64_t rank() const { return layout.rank(); }
  int64_t bytes() const { return layout.elements() * ElementBytes(dtype); }  // If it is dense.
  bool aligned() const { return (std::bit_cast<uintptr_t>(data) & (ElementBytes(dtype) - 1)) == 0; }
};

// Whether any byte belongs to both.
bool Overlap(const Array& a, const Array& b);

// False if two indices may reach one element, as in a broadcast array.
bool HasDistinctElements(const Layout& layout);

}  // namespace kernpick
