// Plants data that random numbers do not stand for among the test bench's operands, on the host.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ops/core/description.h"
#include "ops/core/operands.h"

namespace kernpick::ops {

// Each of a few outputs gets terms of one kind: blank, tiny, integer, masked, with a NaN, and so
// on; or an operator plants its own. The operands are as they were once it is destroyed.
class HardInputs {
 public:
  HardInputs(const Description& description, const Operands& operands);
  ~HardInputs();
  HardInputs(const HardInputs&) = delete;
  HardInputs& operator=(const HardInputs&) = delete;

  // Those outputs and their neighbours, counted in row-major order.
  std::vector<int64_t> Watched() const;

 private:
  struct Change {
    std::byte* element;
    std::array<std::byte, sizeof(double)> before;
  };

  void Write(const void* operand, int64_t offset, double value);

  const Description& description_;
  std::vector<int64_t> probes_;
  std::vector<Change> changes_;
};

}  // namespace kernpick::ops
