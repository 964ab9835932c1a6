#include "ops/conv/cpu/tiling.h"

#include <algorithm>
#include <array>
#include <bit>

#include "ops/backends/cpu/simd/multiply.h"
#include "ops/conv/cpu/simd/tile_guard.h"

namespace kernpick::cpu {
namespace {

// A staging area stays in the first-level cache. A patch of one row needs the most of it.
constexpr int64_t kStagedPixels = 400;
using Staged = std::array<float, kStagedPixels * kMostLanes>;

int64_t MostPatchTiles(int64_t side) { return (kStagedPixels / (side + 2) - 2) / side; }

Window Covered(const Window& corner, TileGrid grid) {
  return {{corner.rows.begin, grid.down * grid.side},
          {corner.columns.begin, grid.across * grid.side}};
}

// A rectangle of tiles in one image, and one vector of their channels.
struct Patch {
  int64_t image;
  Range channels;
  Window outputs;
  TileGrid grid;
  Planes planes;
  int64_t channels_to_next;  // At most 0 if the next patch lies further down.

  template <typename T>
  Slice<T> In(const Images& images, T* data) const {
    Slice<T> slice = images.SliceOf(data, image, channels);
    slice.ahead = channels_to_next * slice.channel_stride;
    if (channels_to_next <= 0) slice.ahead += outputs.rows.size * slice.width * slice.pixel_stride;
    return slice;
  }
};

}  // namespace

bool SuitsWinograd(const ops::ConvProblem& p) {
  constexpr int64_t kNarrowestGroup = 8;
  const auto is_plain_three = [](const ops::ConvAxis& axis) {
    return axis.kernel == 3 && axis.stride == 1 && axis.dilation == 1;
  };
  return p.dtype == DType::kFloat32 && p.spatial_rank == 2 &&
         (p.groups == 1 || std::min(p.group_in(), p.group_out()) >= kNarrowestGroup) &&
         std::ranges::all_of(p.used_axes(), is_plain_three);
}

int64_t OddVectors(int64_t floats, int64_t lanes) { return (CeilDiv(floats, lanes) | 1) * lanes; }

Tiling::Tiling(const ops::ConvProblem& problem, int64_t side)
    : x_(Images::X(problem)),
      y_(Images::Y(problem)),
      pad_top_(problem.axes[1].pad_before),
      pad_left_(problem.axes[2].pad_before),
      side_(side),
      lanes_(CurrentVectorUnit().lanes<float>()),
      down_(CeilDiv(y_.height, side)),
      across_(CeilDiv(y_.width, side)),
      tiles_(problem.batch * down_ * across_) {}

Tiling::Place Tiling::Locate(int64_t tile) const {
  return {tile / (across_ * down_),
          {{tile / across_ % down_ * side_, side_}, {tile % across_ * side_, side_}}};
}

Window Tiling::InputsOf(const Window& outputs) const {
  const auto [rows, columns] = outputs;
  return {{rows.begin - pad_top_, rows.size + 2}, {columns.begin - pad_left_, columns.size + 2}};
}

TileGrid Tiling::GridFrom(int64_t tile, int64_t most) const {
  TileGrid grid = {side_, 1, std::min(most, across_ - tile % across_)};
  if (grid.across == across_) grid.down = std::min(most / across_, down_ - tile / across_ % down_);
  return grid;
}

void Tiling::FindUnsound(const float* x, Range tiles, Range channels, const float* trust,
                         absl::FunctionRef<void(int64_t)> found) const {
  for (int64_t tile = tiles.begin; tile < tiles.end();) {
    const TileGrid grid = GridFrom(tile, std::min(kMostJudgedTiles, tiles.end() - tile));
    const auto [image, corner] = Locate(tile);
    uint64_t unsound = FindUnsoundTiles({.x = x_.SliceOf(x, image, channels),
                                         .grid = grid,
                                         .inputs = InputsOf(Covered(corner, grid)),
                                         .rows = y_.height - corner.rows.begin,
                                         .columns = y_.width - corner.columns.begin,
                                         .trust = trust});
    for (; unsound != 0; unsound &= unsound - 1) found(tile + std::countr_zero(unsound));
    tile += grid.down * grid.across;
  }
}

template <typename Visit>
void Tiling::ForEachPatch(Range tiles, Range channels, Planes planes, Visit visit) const {
  const int64_t most = MostPatchTiles(side_);
  for (int64_t tile = tiles.begin; tile < tiles.end();) {
    const TileGrid grid = GridFrom(tile, std::min(most, tiles.end() - tile));
    const auto [image, corner] = Locate(tile);
    const Window outputs = Covered(corner, grid);
    float* const first = planes.data + (tile - tiles.begin) * planes.item_stride;
    for (int64_t done = 0; done < channels.size; done += lanes_) {
      visit(Patch{image,
                  {channels.begin + done, std::min(lanes_, channels.size - done)},
                  outputs,
                  grid,
                  {first + done, planes.stride, planes.item_stride},
                  done + lanes_ < channels.size ? lanes_ : -done});
    }
    tile += grid.down * grid.across;
  }
}

void Tiling::LoadInputs(const float* x, Range tiles, Range channels, Planes to) const {
  alignas(64) Staged staged;
  ForEachPatch(tiles, channels, to, [&](const Patch& patch) {
    Stage(patch.In(x_, x), InputsOf(patch.outputs), staged.data());
    TransformInput(staged.data(), patch.grid, patch.planes);
  });
}

void Tiling::LoadOutputGradients(const float* dy, Range tiles, Range channels, Planes to) const {
  alignas(64) Staged staged;
  ForEachPatch(tiles, channels, to, [&](const Patch& patch) {
    Stage(patch.In(y_, dy), patch.outputs, staged.data());
    TransformOutputGradient(staged.data(), patch.grid, patch.planes);
  });
}

void Tiling::StoreOutputs(Planes from, Range tiles, Range channels,
                          const ops::Operands& operands) const {
  const auto* const bias = static_cast<const float*>(operands.bias);
  auto* const y = static_cast<float*>(operands.output());
  const BlockFinish whole = BlockFinish::Of(operands.finishing);
  alignas(64) Staged staged;
  alignas(64) Staged residual;
  ForEachPatch(tiles, channels, from, [&](const Patch& patch) {
    alignas(64) std::array<float, kMostLanes> biases = {};
    if (bias != nullptr)
      std::copy_n(bias + patch.channels.begin, patch.channels.size, biases.begin());
    TransformOutput(patch.planes, patch.grid, biases.data(), staged.data());
    BlockFinish finish = whole.Advanced(patch.channels.begin, 0);
    if (whole.residual != nullptr) {
      Stage(patch.In(y_, whole.residual), patch.outputs, residual.data());
      finish.residual = residual.data();
    }
    FinishBlock(finish, staged.data(), staged.data(),
                patch.outputs.rows.size * patch.outputs.columns.size, patch.channels.size, lanes_);
    Unstage(staged.data(), patch.outputs, patch.In(y_, y));
  });
}

}  // namespace kernpick::cpu
