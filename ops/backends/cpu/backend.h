// This CPU, with a number of threads.
#pragma once

#include <memory>

#include "ops/check/instruments.h"
#include "ops/core/backend.h"

namespace kernpick::cpu {

// With exactly this many threads, whatever the options say.
std::unique_ptr<ops::Backend> OpenWith(int threads);

// The backend's parts.
std::unique_ptr<ops::Instruments> MakeInstruments(int threads, int64_t operand_bytes);
void Compute(const ops::Map& map, int threads);
void Compute(const ops::Reduce& reduce, int threads);
void Compute(const ops::Gather& gather, int threads);
void Compute(const ops::Finish& finish, int threads);
namespace onednn {
extern const ops::Normalisers kNormalisers;
}

}  // namespace kernpick::cpu
