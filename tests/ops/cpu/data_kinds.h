// The kinds of data that people have, as functions of an element's place.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <string_view>
#include <vector>

#include "ops/check/random.h"

namespace kernpick::cpu::data {

// One element of an operand. Every call draws anew.
struct Element {
  std::mt19937_64& random;
  // Its first two indices and its last two, with those sizes.
  int64_t outer;
  int64_t channel;
  int64_t row;
  int64_t column;
  int64_t height;
  int64_t width;

  double Uniform() const { return static_cast<double>(random() >> 11) * 0x1p-53; }
  double Normal() const { return std::normal_distribution<double>()(random); }
  bool OneIn(uint64_t n) const { return random() % n == 0; }
  // The same in every channel.
  bool PixelIsOneIn(uint64_t n) const {
    return ops::Random((outer * height + row) * width + column) % n == 0;
  }
  bool IsInHole() const {
    return 4 * row >= height && 2 * row <= height && 4 * column >= width && 2 * column <= width;
  }
};

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

using Values = double (*)(const Element&);
using E = const Element&;

inline double Normal(E e) { return e.Normal(); }
inline double Positive(E e) { return std::abs(e.Normal()); }
inline double Rectified(E e) { return std::max(e.Normal(), 0.0); }
inline double Integers(E e) { return std::round(2 * e.Normal()); }
inline double HeavyTailed(E e) { return e.Normal() * std::exp(2.5 * e.Normal()); }
inline double Sparse(E e) { return e.OneIn(12) ? e.Normal() : 0; }
inline double WithHole(E e) { return e.IsInHole() ? 0 : std::abs(e.Normal()); }
inline double UnequalChannels(E e) {
  return e.Normal() * std::pow(0.01, static_cast<double>(ops::Random(e.channel) % 4));
}

inline double Blur(E e) { return (e.row == 1 ? 0.7 : 0.15) * (e.column == 1 ? 0.7 : 0.15) / 3; }

struct Kind {
  std::string_view name;
  Values input;
  Values weights = Normal;
  bool has_non_finite_weights = false;
};

// Rounding errors add up only over many channels that are alike.
inline std::vector<Kind> KindsWithAlikeChannels() {
  const Values mask = [](E e) { return e.PixelIsOneIn(2) ? 1.0 : 0; };
  return {{"mask by a blur", mask, Blur},
          {"bright spots by a box", [](E e) { return e.PixelIsOneIn(50) ? 60 : 0.7; },
           [](E) { return 1e-3; }},
          {"mask by one blur among others", mask,
           [](E e) { return e.outer == 0 || e.channel == 0 ? Blur(e) : e.Normal() / 300; }}};
}

inline std::vector<Kind> Kinds() {
  return {
      {"normal", Normal},
      {"rectified", Rectified},
      {"one sign", Positive, Positive},
      {"far from zero", [](E e) { return 1000 + e.Normal(); }},
      {"integers", Integers, Integers},
      {"mask by ones", [](E e) { return e.PixelIsOneIn(9) ? 1.0 : 0; }, [](E) { return 1.0; }},
      {"sparse", Sparse},
      {"sparse by sparse", Sparse, Sparse},
      {"very sparse", [](E e) { return e.OneIn(300) ? e.Normal() : 0; }},
      {"sparse pixels", [](E e) { return e.PixelIsOneIn(4) ? e.Normal() : 0; }},
      {"some sparse channels",
       [](E e) { return e.channel % 9 != 1 || e.OneIn(90) ? e.Normal() : 0; },
       [](E e) { return e.channel != 2 || e.OneIn(50) ? e.Normal() : 0; }},
      {"hole", WithHole},
      {"hole by one sign", WithHole, Positive},
      {"holes in both", WithHole, WithHole},
      {"blank image", [](E e) { return e.outer == 0 ? 0 : e.Normal(); }},
      {"fading", [](E e) { return e.Normal() * std::exp(-1.5 * static_cast<double>(e.column)); }},
      {"heavy tails", HeavyTailed},
      {"heavy tails in both", HeavyTailed, HeavyTailed},
      {"unequal channels", UnequalChannels},
      {"unequal channels in both", UnequalChannels, UnequalChannels},
      {"loud unheard channel", [](E e) { return e.Normal() * (e.channel == 0 ? 1e4 : 1); },
       [](E e) { return e.Normal() * (e.channel == 0 || e.outer == 0 ? 1e-5 : 1); }},
      {"one heard channel", Rectified,
       [](E e) { return e.Normal() * (e.channel == e.outer ? 1 : 1e-6); }},
      {"sentinel edge", [](E e) { return e.column == e.width - 1 ? 1e9 : e.Normal(); }},
      {"sentinel in a channel",
       [](E e) { return e.channel == 1 && e.row == e.height - 1 ? -9999 : e.Normal(); }},
      {"sentinels", [](E e) { return e.OneIn(3000) ? 3e38 : e.Normal(); }},
      {"NaNs", [](E e) { return e.OneIn(3000) ? kNan : e.Normal(); }},
      {"infinities", [](E e) { return e.OneIn(3000) ? kInfinity : e.Normal(); }},
      {"sparse with NaNs", [](E e) { return e.OneIn(2000) ? kNan : Sparse(e); }},
      {"sparse by infinities", Sparse, [](E e) { return e.OneIn(900) ? kInfinity : e.Normal(); },
       true},
      {"infinite weights", Normal, [](E e) { return e.OneIn(200) ? kInfinity : e.Normal(); }, true},
      {"tiny", [](E e) { return 1e-25 * WithHole(e); }},
      {"huge", [](E e) { return 1e20 * e.Normal(); }, [](E e) { return 1e15 * e.Normal(); }},
      {"causal filter", [](E e) { return e.Normal() * (e.row == e.height - 1 ? 1e4 : 1); },
       [](E e) { return 2 * e.row >= e.height ? 0 : e.Normal(); }},
      {"one masked filter", [](E e) { return e.Normal() * (e.column % 2 == 0 ? 1 : 1e-4); },
       [](E e) { return (e.outer == 1 || e.channel == 1) && e.column != 1 ? 0 : e.Normal(); }},
      {"near the identity", [](E e) { return e.Normal() * (e.PixelIsOneIn(3) ? 1e-4 : 1); },
       [](E e) { return e.Normal() * (e.row == 1 && e.column == 1 ? 1 : 1e-5); }},
      {"pruned", Sparse, [](E e) { return e.OneIn(30) ? 0 : e.Normal(); }},
  };
}

}  // namespace kernpick::cpu::data
