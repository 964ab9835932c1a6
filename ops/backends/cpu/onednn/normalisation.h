#ifndef OPS_BACKENDS_CPU_ONEDNN_NORMALISATION_H_
#define OPS_BACKENDS_CPU_ONEDNN_NORMALISATION_H_

#include "ops/core/primitives.h"

namespace kernpick::cpu::onednn {

extern const ops::Normalisers kNormalisers;

}  // namespace kernpick::cpu::onednn

#endif  // OPS_BACKENDS_CPU_ONEDNN_NORMALISATION_H_
