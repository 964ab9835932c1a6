// Where one query head's operands lie.
#pragma once

#include <array>
#include <type_traits>

#include "ops/attention/problem.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/core/operands.h"

namespace kernpick::cpu {

using ops::AttentionProblem;
using enum ops::AttentionRole;

template <typename T>
class Head {
 public:
  // What a log-sum-exp is stored as.
  using Wide = std::conditional_t<std::is_same_v<T, double>, double, float>;

  // `index` counts q's heads through the batch.
  Head(const AttentionProblem& p, const ops::Operands& operands, int64_t index) {
    const auto place = [&](ops::AttentionRole role, const void* data) {
      const int64_t offset = p.OffsetOf(role, index);
      void* const start = const_cast<void*>(data);
      if (role == kLse) lse_ = {static_cast<Wide*>(start) + offset, p.strides[role].row};
      if (role != kLse) rows_[role] = {static_cast<T*>(start) + offset, p.strides[role].row};
    };
    for (size_t i = 0; i < operands.inputs.size(); ++i)
      place(InputRoles(p.pass)[i], operands.inputs[i]);
    for (size_t i = 0; i < operands.outputs.size(); ++i)
      place(OutputRoles(p.pass)[i], operands.outputs[i]);
  }

  T* row(ops::AttentionRole role, int64_t index) const {
    return rows_[role].data + index * rows_[role].stride;
  }
  int64_t stride(ops::AttentionRole role) const { return rows_[role].stride; }
  Rows<const T> from(ops::AttentionRole role, int64_t index) const {
    return {row(role, index), stride(role)};
  }
  Wide& lse(int64_t query) const { return lse_.data[query * lse_.stride]; }

  void Redirect(ops::AttentionRole role, Rows<T> rows) { rows_[role] = rows; }

 private:
  std::array<Rows<T>, kAttentionRoles> rows_ = {};
  Rows<Wide> lse_ = {};
};

}  // namespace kernpick::cpu
