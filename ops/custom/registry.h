// The candidates that users have added.
#ifndef OPS_CUSTOM_REGISTRY_H_
#define OPS_CUSTOM_REGISTRY_H_

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "ops/custom/candidate.h"

namespace kernpick::custom {

// In ConvPass's order, then the product.
inline constexpr std::array<std::string_view, 4> kOperators = {"conv", "conv_backward_data",
                                                               "conv_backward_filter", "matmul"};

struct Registered {
  uint64_t number;
  CustomCandidate candidate;
};

// One operator's candidates at one moment.
struct Roster {
  uint64_t generation = 0;  // No other roster has it.
  std::vector<std::shared_ptr<const Registered>> members;
};

// Null if there are none, which takes no lock to tell.
std::shared_ptr<const Roster> RosterOf(size_t op);
bool NeedsCallingThread(std::string_view op);

}  // namespace kernpick::custom

#endif  // OPS_CUSTOM_REGISTRY_H_
