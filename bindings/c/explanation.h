// Explanations, as plain structs that the caller holds.
#pragma once

#include "algo_cache/explanation.h"
#include "kernpick.h"

namespace kernpick::c {

// It lasts until kp_explanation_destroy.
const kp_explanation* HandOut(algo_cache::Explanation why);

}  // namespace kernpick::c
