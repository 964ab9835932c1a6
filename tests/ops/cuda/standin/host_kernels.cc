#include "tests/ops/cuda/standin/host_kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "ops/backends/cuda/kernels/arguments.h"
#include "tests/ops/cuda/standin/machine.h"

#define KP_KERNEL inline
#define KP_DEVICE inline

namespace kernpick::cuda::kernels {
namespace {

using std::erfc;
using std::exp;
using std::log;
using std::sqrt;
using std::tanh;

Index thread_index = 0;
Index thread_count = 0;

Index FirstIndex() { return thread_index; }
Index IndexStep() { return thread_count; }

template <typename T>
std::byte* Aligned(Address address, standin::Access access) {
  if (address % alignof(T) != 0) standin::Fault();
  return standin::Touch(address, sizeof(T), access);
}

template <typename T>
T Load(Address address) {
  T value;
  std::memcpy(&value, Aligned<T>(address, standin::Access::kRead), sizeof(T));
  return value;
}

template <typename T>
void Store(Address address, T value) {
  std::memcpy(Aligned<T>(address, standin::Access::kWrite), &value, sizeof(T));
}

void Count(Address counter, unsigned long long amount) {
  Store(counter, Load<unsigned long long>(counter) + amount);
}

}  // namespace
}  // namespace kernpick::cuda::kernels

#include "ops/backends/cuda/kernels/kernels.h"

namespace standin {
namespace {

using namespace kernpick::cuda::kernels;

// Backwards, since a kernel must not count on any order.
template <typename Argument, void (*kKernel)(Argument)>
constexpr HostKernel Wrap(std::string_view name) {
  return {name, sizeof(Argument), [](const void* bytes, int64_t threads) {
            Argument argument;
            std::memcpy(&argument, bytes, sizeof(argument));
            thread_count = threads;
            for (thread_index = threads; thread_index-- > 0;) kKernel(argument);
          }};
}

constexpr std::array kKernels = {
    Wrap<CopyArguments, kp_copy>("kp_copy"),       Wrap<MapArguments, kp_map>("kp_map"),
    Wrap<ReduceArguments, kp_reduce>("kp_reduce"), Wrap<TakeArguments, kp_take>("kp_take"),
    Wrap<FinishArguments, kp_finish>("kp_finish"), Wrap<FillArguments, kp_fill>("kp_fill"),
    Wrap<ScanArguments, kp_scan>("kp_scan"),       Wrap<SumArguments, kp_sum>("kp_sum"),
};

}  // namespace

const HostKernel* FindHostKernel(std::string_view name) {
  const auto* const found = std::ranges::find(kKernels, name, &HostKernel::name);
  return found != kKernels.end() ? found : nullptr;
}

}  // namespace standin
