// Small tensors to call the operators with.
#pragma once

#include <vector>

#include "ops/runtime/tensor.h"

namespace kernpick::testing {

// `values` are in row-major order.
OwnedArray MakeTensor(const Dims& shape, const std::vector<double>& values,
                      DType dtype = DType::kFloat32);
// The same shape gives the same values.
OwnedArray RandomTensor(const Dims& shape, DType dtype = DType::kFloat32);

Tensor Eager(const Array& array, Device device = {}, Format format = Format::kNchw);

std::vector<double> ValuesOf(const Array& array);
// Waits for it.
absl::StatusOr<std::vector<double>> Read(const absl::StatusOr<Tensor>& tensor);
// The relative L2 distance.
double Distance(const Array& actual, const Array& expected);

}  // namespace kernpick::testing
