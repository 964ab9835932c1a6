#include "ops/devices.h"

#include "ops/cpu/machine.h"
#include "ops/cpu/threads.h"

namespace kernpick {

CpuReport ReportCpu() {
  const int threads = cpu::AllowedThreads();
  return {.model = cpu::CpuModel(),
          .vectors = cpu::VectorTarget(),
          .onednn = cpu::OneDnnVersion(),
          .threads = threads,
          .native_bfloat16 = cpu::HalfSpeedUp() > 1,
          .environment = cpu::Environment(threads)};
}

}  // namespace kernpick
