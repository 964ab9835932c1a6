// Cuts a batch of outputs into Winograd's tiles, and moves blocks of those to and from planes.

#pragma once

#include <cstdint>

#include "absl/functional/function_ref.h"
#include "ops/conv/cpu/images.h"
#include "ops/conv/cpu/simd/winograd_transforms.h"
#include "ops/core/operands.h"

namespace kernpick::cpu {

// Float32, 2-D and 3x3, with a stride and a dilation of 1.
bool SuitsWinograd(const ops::ConvProblem& problem);

// A stride of at least this many floats, at which rows do not share cache sets.
int64_t OddVectors(int64_t floats, int64_t lanes);

// Tiles are numbered through the batch. In planes, a tile's `channels` lie side by side.
class Tiling {
 public:
  Tiling(const ops::ConvProblem& problem, int64_t side);

  int64_t side() const { return side_; }
  int64_t planes() const { return WinogradPlanes(side_); }
  int64_t tiles() const { return tiles_; }
  // Blocks of about this many tiles are best cut at multiples of the result.
  int64_t UnitFor(int64_t block_tiles) const { return 2 * across_ <= block_tiles ? across_ : 1; }

  const Images& x() const { return x_; }
  const Images& y() const { return y_; }

  struct Place {
    int64_t image;
    Window outputs;
  };
  Place Locate(int64_t tile) const;
  Window InputsOf(const Window& outputs) const;

  // Calls `found` with each tile that Winograd's algorithm is not accurate on. See tile_guard.h.
  void FindUnsound(const float* x, Range tiles, Range channels, const float* trust,
                   absl::FunctionRef<void(int64_t tile)> found) const;

  void LoadInputs(const float* x, Range tiles, Range channels, Planes to) const;
  void LoadOutputGradients(const float* dy, Range tiles, Range channels, Planes to) const;
  // With their bias and finishing.
  void StoreOutputs(Planes from, Range tiles, Range channels, const ops::Operands& operands) const;

 private:
  // The largest rectangle of at most `most` tiles that starts at `tile`.
  TileGrid GridFrom(int64_t tile, int64_t most) const;
  template <typename Visit>
  void ForEachPatch(Range tiles, Range channels, Planes planes, Visit visit) const;

  Images x_;
  Images y_;
  int64_t pad_top_;
  int64_t pad_left_;
  int64_t side_;
  int64_t lanes_;
  int64_t down_;
  int64_t across_;
  int64_t tiles_;
};

}  // namespace kernpick::cpu
