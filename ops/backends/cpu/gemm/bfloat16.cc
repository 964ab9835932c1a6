#include "ops/backends/cpu/gemm/bfloat16.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "fmt/format.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/machine.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/simd/range.h"
#include "ops/backends/cpu/threads.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace kernpick::cpu {
namespace {

constexpr int64_t kHalfLanes = 16;
constexpr int kStripRows = 6;
constexpr int64_t kMostPieces = 64;
// Each output is one running sum.
constexpr int64_t kMostPairedTerms = 16384;
// Weights of up to this size stay in the second-level cache while rows go past them.
constexpr int64_t kMostResidentBytes = int64_t{384} << 10;

// Up to kStripRows rows, by one panel. Rows past the last repeat it, and are not stored.
struct Strip {
  const Operands& operands;
  Bfloat16Gemm::Shape shape;
  Range rows;
  Range columns;
  const uint16_t* panel = nullptr;
  // Each step of a sum fetches the next of these lines, for the strips of another panel.
  const char* ahead = nullptr;
  std::array<std::array<const uint16_t*, kMostPieces>, kStripRows> pieces;
};

#if defined(__x86_64__)
// Highway has this instruction only in targets that would add to every kernel's build time.
// NOLINTBEGIN(portability-simd-intrinsics, *-avoid-c-arrays)
#define KP_BFLOAT16 gnu::target("avx512f,avx512bw,avx512vl,avx512bf16")

[[KP_BFLOAT16, gnu::always_inline]] inline __m512 WidenSome(const void* data, int64_t at,
                                                            __mmask16 mask) {
  const __m256i halves = _mm256_maskz_loadu_epi16(mask, static_cast<const uint16_t*>(data) + at);
  return _mm512_castsi512_ps(
      _mm512_maskz_slli_epi32(mask, _mm512_maskz_cvtepu16_epi32(mask, halves), 16));
}

// Those lanes of the vector at `column` that are in the strip.
__mmask16 LanesAt(const Strip& strip, int64_t column) {
  return (1U << std::min(strip.columns.end() - column, kHalfLanes)) - 1;
}

[[KP_BFLOAT16]] void FinishAndRound(const Strip& strip, float* sums, int64_t width) {
  const ops::Finishing& steps = strip.operands.finishing;
  const bool clamps = steps.activation.clamps();
  const bool is_done = clamps || !steps.activation;
  const __m512 ceiling = _mm512_set1_ps(steps.activation.kind == Activation::Kind::kRelu6
                                            ? 6
                                            : std::numeric_limits<float>::infinity());
  auto* const c = static_cast<uint16_t*>(strip.operands.output());
  const int64_t n = strip.shape.n;
  const int64_t rows = strip.rows.size;
  for (const bool is_activated : {false, true}) {
    for (int64_t i = 0, column = strip.columns.begin; i < width;
         i += kHalfLanes, column += kHalfLanes) {
      const __mmask16 mask = LanesAt(strip, column);
      __m512 scale = _mm512_set1_ps(1);
      __m512 shift = _mm512_setzero_ps();
      if (steps.scale != nullptr) {
        scale = _mm512_maskz_loadu_ps(mask, static_cast<const float*>(steps.scale) + column);
        shift = _mm512_maskz_loadu_ps(mask, static_cast<const float*>(steps.shift) + column);
      } else if (strip.operands.bias != nullptr) {
        shift = WidenSome(strip.operands.bias, column, mask);
      }
      for (int64_t r = 0, at = strip.rows.begin * n + column; r < rows; ++r, at += n) {
        __m512 x = _mm512_load_ps(sums + r * width + i);
        if (!is_activated) {
          x = _mm512_fmadd_ps(x, scale, shift);
          if (steps.residual != nullptr) x = _mm512_add_ps(x, WidenSome(steps.residual, at, mask));
          // Unordered operands give the second, which keeps a NaN.
          if (clamps)
            x = _mm512_maskz_min_ps(mask, ceiling,
                                    _mm512_maskz_max_ps(mask, _mm512_setzero_ps(), x));
        }
        if (is_done || is_activated) {
          _mm256_mask_storeu_epi16(c + at, mask, reinterpret_cast<__m256i>(_mm512_cvtneps_pbh(x)));
        } else {
          _mm512_store_ps(sums + r * width + i, x);
        }
      }
    }
    if (is_done || is_activated) return;
    FinishBlock({.activation = steps.activation}, sums, sums, rows, width, width);
  }
}

template <int kVectors>
[[KP_BFLOAT16]] void MultiplyPairs(const Strip& strip, int64_t panel_width) {
  __m512 sums[kStripRows][kVectors] = {};
  const uint16_t* b = strip.panel;
  const char* ahead = strip.ahead;
  for (int64_t piece = 0; piece < strip.shape.pieces; ++piece) {
    const uint16_t* a[kStripRows];
#pragma GCC unroll 6
    for (int r = 0; r < kStripRows; ++r) a[r] = strip.pieces[r][piece];
    for (int64_t i = 0; i < strip.shape.depth; i += 2, b += 2 * panel_width, ahead += 64) {
      __builtin_prefetch(ahead, 0, 2);
      __m512bh weights[kVectors];
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v)
        weights[v] = reinterpret_cast<__m512bh>(_mm512_load_si512(b + 2 * kHalfLanes * v));
#pragma GCC unroll 6
      for (int r = 0; r < kStripRows; ++r) {
        int32_t pair = 0;
        std::memcpy(&pair, a[r] + i, sizeof(pair));
        const auto pairs = reinterpret_cast<__m512bh>(_mm512_set1_epi32(pair));
#pragma GCC unroll 4
        for (int v = 0; v < kVectors; ++v)
          sums[r][v] = _mm512_dpbf16_ps(sums[r][v], pairs, weights[v]);
      }
    }
  }
  alignas(64) float stored[kHalfLanes * kStripRows * kVectors];
#pragma GCC unroll 24
  for (int i = 0; i < kStripRows * kVectors; ++i)
    _mm512_store_ps(stored + i * kHalfLanes, sums[i / kVectors][i % kVectors]);
  FinishAndRound(strip, stored, kVectors * kHalfLanes);
}

#undef KP_BFLOAT16
// NOLINTEND(portability-simd-intrinsics, *-avoid-c-arrays)
#else
template <int kVectors>
void MultiplyPairs(const Strip& /*strip*/, int64_t /*panel_width*/) {}
#endif

}  // namespace

bool Bfloat16Gemm::Serves(const Shape& shape) {
  return MultipliesBfloat16() && CurrentVectorUnit().lanes<float>() == kHalfLanes &&
         shape.depth % 2 == 0 && shape.pieces <= kMostPieces &&
         shape.pieces * shape.depth <= kMostPairedTerms;
}

Bfloat16Gemm::Bfloat16Gemm(const Shape& shape, int threads)
    : shape_(shape),
      threads_(ThreadsFor(Real(shape.m * shape.n) * Real(shape.pieces * shape.depth), threads)),
      panel_width_(RoundUp(CeilDiv(shape.n, CeilDiv(shape.n, 4 * kHalfLanes)), kHalfLanes)) {}

int64_t Bfloat16Gemm::zeros_size() const { return RoundUp(shape_.depth, 2 * kHalfLanes); }

Algorithm Bfloat16Gemm::Describe() const {
  const double terms = Real(shape_.pieces * shape_.depth);
  const double outputs = Real(RoundUp(shape_.m, kStripRows) * RoundUp(shape_.n, kHalfLanes));
  return {.memory = {.packed_bytes = 2 * (zeros_size() + panels() * panel_size()),
                     .packed_format = fmt::format("pairs in panels of {}", panel_width_)},
          .work = {.flops = 2 * outputs * terms,
                   .efficiency = 1.6 * terms / (terms + 16),
                   .moved_bytes = 0.5 * terms * Real(shape_.n),
                   .overhead_seconds = threads_ > 1 ? kParallelRegionSeconds : 0},
          .finishes = true};
}

// A piece of zeros, and then the panels. In a panel's row, each column has a pair of terms.
void Bfloat16Gemm::Pack(const void* weights, WeightStrides strides, std::byte* packed) const {
  auto* const zeros = reinterpret_cast<uint16_t*>(packed);
  std::fill_n(zeros, zeros_size(), 0);
  ParallelFor(threads_, panels(), [&](int64_t index, int /*worker*/) {
    uint16_t* to = zeros + zeros_size() + index * panel_size();
    std::fill_n(to, panel_size(), 0);
    const Range columns = Piece(shape_.n, panel_width_, index);
    for (int64_t term = 0; term < shape_.pieces * shape_.depth; term += 2, to += 2 * panel_width_) {
      const uint16_t* from = static_cast<const uint16_t*>(weights) +
                             columns.begin * strides.column + term / shape_.depth * strides.piece +
                             term % shape_.depth * strides.depth;
      for (int64_t j = 0; j < columns.size; ++j, from += strides.column) {
        to[2 * j] = from[0];
        to[2 * j + 1] = from[strides.depth];
      }
    }
  });
}

void Bfloat16Gemm::Run(const Operands& operands, Locate locate) const {
  constexpr std::array kKernels = {MultiplyPairs<1>, MultiplyPairs<2>, MultiplyPairs<3>,
                                   MultiplyPairs<4>};
  const auto* const zeros = static_cast<const uint16_t*>(operands.packed);
  const int64_t strips = CeilDiv(shape_.m, kStripRows);
  // A task takes every panel past a few strips, or else many strips past one panel.
  const bool are_resident =
      2 * panels() * panel_size() <= kMostResidentBytes && strips >= 4 * int64_t{threads_};
  const int64_t across = are_resident ? 1 : panels();
  const int64_t down = are_resident
                           ? std::min(strips, int64_t{8} * threads_)
                           : std::max(CeilDiv(strips, 40), std::min(strips, threads_ / across));
  ParallelFor(threads_, across * down, [&](int64_t task, int /*worker*/) {
    const Range mine = Part(strips, down, task / across);
    const Range taken = Part(panels(), across, task % across);
    Strip strip = {operands, shape_};
    for (int64_t i = mine.begin; i < mine.end(); ++i) {
      strip.rows = Piece(shape_.m, kStripRows, i);
      for (int r = 0; r < kStripRows; ++r) {
        const uint16_t** const pieces = strip.pieces[r].data();
        locate(std::min(strip.rows.begin + r, shape_.m - 1), pieces);
        std::replace(pieces, pieces + shape_.pieces, static_cast<const uint16_t*>(nullptr), zeros);
      }
      for (int64_t j = taken.begin; j < taken.end(); ++j) {
        strip.columns = Piece(shape_.n, panel_width_, j);
        strip.panel = zeros + zeros_size() + j * panel_size();
        // A strip fetches as much as one vector of a panel holds.
        const int64_t vectors = panel_width_ / kHalfLanes;
        const int64_t left = mine.end() - i;
        const bool fetches = !are_resident && left <= vectors && j + 1 < panels();
        strip.ahead = reinterpret_cast<const char*>(
            strip.panel + (fetches ? panel_size() + (vectors - left) * panel_size() / vectors : 0));
        kKernels[CeilDiv(strip.columns.size, kHalfLanes) - 1](strip, panel_width_);
      }
    }
  });
}

}  // namespace kernpick::cpu
