#include "ops/amp/hardware.h"

#include "config/errors.h"
#include "ops/cpu/machine.h"
#include "ops/cuda/gpu.h"

namespace kernpick::amp {

absl::StatusOr<NativeTypes> NativeTypesOf(Device device) {
  if (!device.is_cuda()) return NativeTypes{cpu::MultipliesFloat16(), cpu::MultipliesBfloat16()};
  KP_ASSIGN_OR_RETURN(const cuda::Properties gpu, cuda::QueryProperties(device.gpu));
  return NativeTypes{gpu.capability >= 53, gpu.capability >= 80};
}

}  // namespace kernpick::amp
