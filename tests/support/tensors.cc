#include "tests/support/tensors.h"

#include <cmath>
#include <random>

#include "ops/eager.h"
#include "ops/tensors.h"

namespace kernpick::testing {

OwnedArray MakeTensor(const Dims& shape, const std::vector<double>& values, DType dtype) {
  return CopyAs({const_cast<double*>(values.data()), DType::kFloat64, Layout::RowMajor(shape)},
                dtype)
      .value();
}

OwnedArray RandomTensor(const Dims& shape, DType dtype) {
  std::vector<double> values(Layout::RowMajor(shape).elements());
  std::mt19937 random(values.size());
  for (double& value : values) value = std::uniform_real_distribution<float>(-1, 1)(random);
  return MakeTensor(shape, values, dtype);
}

std::vector<double> ValuesOf(const Array& array) {
  const OwnedArray wide = CopyAs(array, DType::kFloat64, Device()).value();
  std::vector<double> values(array.layout.elements());
  for (int64_t i = 0; i < std::ssize(values); ++i) {
    values[i] = static_cast<const double*>(wide.array().data)[wide.array().layout.OffsetOf(i)];
  }
  return values;
}

Tensor Eager(const Array& array, Device device, Format format) {
  return eager::FromArray(array, array.dtype, device, format).value();
}

absl::StatusOr<std::vector<double>> Read(const absl::StatusOr<Tensor>& tensor) {
  const absl::StatusOr<OwnedArray> array = eager::ToArray(tensor.value(), DType::kFloat64);
  if (!array.ok()) return array.status();
  return ValuesOf(*array);
}

double Distance(const Array& actual, const Array& expected) {
  const std::vector<double> got = ValuesOf(actual);
  const std::vector<double> wanted = ValuesOf(expected);
  double error = 0;
  double size = 0;
  for (size_t i = 0; i < wanted.size(); ++i) {
    error += std::pow(got.at(i) - wanted[i], 2);
    size += std::pow(wanted[i], 2);
  }
  return std::sqrt(error / size);
}

}  // namespace kernpick::testing
