// What operators can run on.
#ifndef OPS_DEVICES_H_
#define OPS_DEVICES_H_

#include <string>

namespace kernpick {

struct CpuReport {
  std::string model;
  std::string vectors;  // The instruction set of kernpick's own kernels.
  std::string onednn;
  int threads = 1;  // Under the options in force.
  bool native_bfloat16 = false;
  std::string environment;  // As it keys the store.
};
CpuReport ReportCpu();

}  // namespace kernpick

#endif  // OPS_DEVICES_H_
