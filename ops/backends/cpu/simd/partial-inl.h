// What all vector kernels share: names, loads and stores that may end inside a vector, and
// transposing. Highway includes this once per target.
#if defined(OPS_BACKENDS_CPU_SIMD_PARTIAL_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef OPS_BACKENDS_CPU_SIMD_PARTIAL_INL_H_
#undef OPS_BACKENDS_CPU_SIMD_PARTIAL_INL_H_
#else
#define OPS_BACKENDS_CPU_SIMD_PARTIAL_INL_H_
#endif

#include <cstddef>
#include <type_traits>

#include "hwy/highway.h"

// Arrays of vectors stay in registers only if every loop over them is unrolled.
#define KP_UNROLL _Pragma("GCC unroll 24")
// For a lambda that must not keep such an array from them either.
#define KP_INLINE_LAMBDA HWY_ATTR __attribute__((always_inline))

HWY_BEFORE_NAMESPACE();
namespace kernpick::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<float>;
using Vector = hn::Vec<Tag>;
template <typename T>
inline constexpr int64_t kLanesOf = hn::MaxLanes(hn::ScalableTag<T>());
inline constexpr int64_t kLanes = kLanesOf<float>;

// Without mask registers a partial access is slow, and too long to inline at every use.
#if HWY_TARGET <= HWY_AVX3
#define KP_PARTIAL HWY_INLINE
#else
#define KP_PARTIAL HWY_NOINLINE
#endif

template <class D, typename T>
KP_PARTIAL auto LoadPartial(D d, const T* from, size_t count) {
  return hn::LoadN(d, from, count);
}

template <class V, class D, typename T>
KP_PARTIAL void StorePartial(V vector, D d, T* to, size_t count) {
#if HWY_TARGET == HWY_AVX2
  // A masked store is microcoded on AMD's CPUs.
  HWY_ALIGN T lanes[HWY_MAX_LANES_D(D)];
  hn::Store(vector, d, lanes);
  size_t done = 0;
  KP_UNROLL for (size_t piece = d.MaxLanes() / 2; piece > 0; piece /= 2) {
    if ((count & piece) == 0) continue;
    hwy::CopyBytes(lanes + done, to + done, piece * sizeof(T));
    done += piece;
  }
#else
  hn::StoreN(vector, d, to, count);
#endif
}

#undef KP_PARTIAL

// Lanes from `count` on are zero.
template <class D, typename T>
HWY_INLINE auto LoadSome(D d, const T* from, size_t count) {
  if (HWY_LIKELY(count >= d.MaxLanes())) return hn::LoadU(d, from);
  return LoadPartial(d, from, count);
}

template <class D, typename Stored>
HWY_INLINE auto LoadWidened(D d, const Stored* from, int64_t count) {
  if constexpr (std::is_same_v<Stored, hn::TFromD<D>>) {
    return LoadSome(d, from, count);
  } else {
    return hn::PromoteTo(d, LoadSome(hn::Rebind<Stored, D>(), from, count));
  }
}

template <class V, class D, typename T>
HWY_INLINE void StoreSome(V vector, D d, T* to, size_t count) {
  if (HWY_LIKELY(count >= d.MaxLanes())) {
    hn::StoreU(vector, d, to);
  } else {
    StorePartial(vector, d, to, count);
  }
}

// Lane i of the result combines all the lanes of vector i.
template <class D, class V, size_t kSide, class Combine>
HWY_INLINE V FoldEach(D d, V (&square)[kSide], Combine combine) {
  KP_UNROLL for (size_t left = kSide / 2; left > 0; left /= 2) {
    KP_UNROLL for (size_t i = 0; i < left; ++i) {
      square[i] = combine(hn::ConcatEven(d, square[2 * i + 1], square[2 * i]),
                          hn::ConcatOdd(d, square[2 * i + 1], square[2 * i]));
    }
  }
  return square[0];
}

// A perfect shuffle, once per bit of the lane count, transposes a square of vectors.
template <class D, class V, size_t kSide>
HWY_INLINE void TransposeVectors(D d, V (&square)[kSide]) {
#if HWY_TARGET == HWY_AVX2
  // Here a shuffle across the halves takes two instructions, so only the last one crosses them.
  constexpr size_t kHalf = kSide / 2;
  V shuffled[kSide];
  KP_UNROLL for (size_t bit = 1; bit < kHalf; bit *= 2) {
    KP_UNROLL for (size_t i = 0; i < kHalf; ++i) {
      const size_t from = i + i / (kHalf / 2) * (kHalf / 2);
      shuffled[2 * i] = hn::InterleaveLower(d, square[from], square[from + kHalf / 2]);
      shuffled[2 * i + 1] = hn::InterleaveUpper(d, square[from], square[from + kHalf / 2]);
    }
    KP_UNROLL for (size_t i = 0; i < kSide; ++i) square[i] = shuffled[i];
  }
  KP_UNROLL for (size_t i = 0; i < kHalf; ++i) {
    square[i] = hn::ConcatLowerLower(d, shuffled[i + kHalf], shuffled[i]);
    square[i + kHalf] = hn::ConcatUpperUpper(d, shuffled[i + kHalf], shuffled[i]);
  }
#else
  KP_UNROLL for (size_t bit = 1; bit < kSide; bit *= 2) {
    V shuffled[kSide];
    KP_UNROLL for (size_t i = 0; i < kSide / 2; ++i) {
      shuffled[2 * i] = hn::InterleaveWholeLower(d, square[i], square[i + kSide / 2]);
      shuffled[2 * i + 1] = hn::InterleaveWholeUpper(d, square[i], square[i + kSide / 2]);
    }
    KP_UNROLL for (size_t i = 0; i < kSide; ++i) square[i] = shuffled[i];
  }
#endif
}

}  // namespace kernpick::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
