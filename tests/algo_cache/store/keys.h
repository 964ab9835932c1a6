#pragma once

#include "algo_cache/store/record.h"

namespace kernpick::algo_cache::store {

inline const RecordKey kKey = {.environment = "bench", .problem = "scripted 1"};
inline const RecordKey kDecisionKey = {"bench", "scripted 1", "deterministic_kernel=true"};

}  // namespace kernpick::algo_cache::store
