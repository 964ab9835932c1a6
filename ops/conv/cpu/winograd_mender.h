// Computes single tiles of a 3x3 convolution as direct sums, where Winograd's are not accurate.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "ops/backends/cpu/algorithm.h"
#include "ops/conv/cpu/tiling.h"
#include "ops/conv/cpu/winograd_filters.h"

namespace kernpick::cpu {

class TileMender {
 public:
  // The channels of a group that the pass reads and writes.
  TileMender(const Tiling& tiling, const WinogradFilters& filters, int64_t read, int64_t written);

  static int64_t ThreadBytes(int64_t read, int64_t written);

  // Overwrites the outputs of each tile of the group that has a mark.
  void Mend(const Operands& operands, int64_t group, std::span<const uint8_t> marks, int threads,
            std::byte* scratch) const;

 private:
  // One row of a tile's outputs.
  struct Strip {
    int64_t image;
    int64_t row;
    Range columns;
  };

  template <int kSide>
  void Gather(const float* x, const Strip& strip, Range channels, float* patches) const;
  void MendStrips(const Operands& operands, int64_t group, std::span<const Strip> strips,
                  Range filters, float* patches) const;

  const Tiling& tiling_;
  const WinogradFilters& filters_;
  int64_t read_;
  int64_t written_;
  int64_t width_;  // How many outputs are multiplied together.
};

}  // namespace kernpick::cpu
