// This CPU, with a number of threads.
#ifndef OPS_BACKENDS_CPU_BACKEND_H_
#define OPS_BACKENDS_CPU_BACKEND_H_

#include <memory>

#include "ops/check/instruments.h"
#include "ops/core/backend.h"

namespace kernpick::cpu {

// With exactly this many threads, whatever the options say.
std::unique_ptr<ops::Backend> OpenWith(int threads);

std::unique_ptr<ops::Instruments> MakeInstruments(int threads, int64_t operand_bytes);

}  // namespace kernpick::cpu

#endif  // OPS_BACKENDS_CPU_BACKEND_H_
