#ifndef OPS_CONV_REFERENCE_H_
#define OPS_CONV_REFERENCE_H_

#include "ops/check/reference.h"

namespace kernpick::ops {

extern const SumOfProducts kConvReference;

}  // namespace kernpick::ops

#endif  // OPS_CONV_REFERENCE_H_
