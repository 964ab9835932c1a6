// Steps on the arrays of one device, from which the untuned operators are put together. After a
// failure the later steps do nothing, so a whole formula is checked once.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/status/status.h"
#include "ops/core/backend.h"

namespace kernpick::eager {

// What sums and formulas on data of this dtype are computed in.
inline DType WorkingType(DType dtype) { return dtype == DType::kFloat64 ? dtype : DType::kFloat32; }

// Of a dense layout, around one of its dimensions.
ops::Extents ExtentsAround(const Layout& dense, int64_t axis);

class Calculator {
 public:
  // An array, which is broadcast, or a number.
  struct Term {
    Term(const Array& value) : array(&value) {}
    Term(double value) : number(value) {}
    const Array* array = nullptr;
    double number = 0;
  };

  explicit Calculator(ops::Backend& backend) : backend_(backend) {}

  const absl::Status& status() const { return status_; }
  void Note(const absl::Status& status) { status_.Update(status); }
  int threads() const { return backend_.threads(); }
  // Null if there are none for it. For a smaller one, finding a library's kernel takes longer than
  // the steps below.
  const ops::Normalisers* NormalisersFor(const Array& result) const {
    const bool suits = result.dtype == DType::kFloat32 && result.layout.elements() >= 1024;
    return suits ? backend_.normalisers() : nullptr;
  }

  // These last as long as the calculator. The last three copy only if they must.
  Array Temporary(DType dtype, Layout dense);
  Array Here(const Array& array);
  Array Conformed(const Array& array, DType dtype, const Layout& dense);
  // Safe to read while `written` is written.
  Array ApartFrom(const Array& array, const Array& written);

  void Copy(const Array& from, const Array& to);
  void Map(ops::MapFunction function, Term a, Term b, const Array& out);
  // `to` is dense, and has size 1 in the dimensions that are reduced.
  void Reduce(ops::Reduction reduction, const Array& from, const Array& to, double divisor = 1);
  Array Reduced(ops::Reduction reduction, const Array& from, DType dtype, const Dims& shape,
                double divisor = 1);
  void Gather(const ops::Gather& gather);

  // Between row-major indices here and the host, which on a GPU waits.
  std::vector<int64_t> ReadIndices(const Array& indices);
  Array WriteIndices(std::vector<int64_t>& indices);

 private:
  void Run(const auto& primitive, const Array* a, const Array* b, const Array& out);

  ops::Backend& backend_;
  absl::Status status_;
  std::vector<OwnedArray> temporaries_;
};

// `y` is dense.
void ComputeSoftmax(Calculator& c, const Array& x, int64_t axis, bool logarithm, const Array& y);

}  // namespace kernpick::eager
