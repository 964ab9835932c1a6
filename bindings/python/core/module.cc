#include "bindings/python/core/bind.h"
#include "bindings/python/core/gpu_call.h"
#include "bindings/python/core/scopes.h"

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro declares the parameter.
NB_MODULE(_core, module) {
  using namespace kernpick::python;
  // A daemon thread may still hold a tensor at exit, which is no leak worth a message.
  nb::set_leak_warnings(false);
  module.attr("VERSION") = KERNPICK_VERSION;
  BindErrors(module);
  BindScopes(module);
  BindConfig(module);
  BindDevices(module);
  BindStreams(module);
  BindTensor(module);
  BindSelection(module);
  BindCandidates(module);
  BindStored(module);
  BindRecording(module);
  BindLayers(module);
  BindConv(module);
  BindMatmul(module);
  BindAttention(module);
  BindAmp(module);
  BindTorch(module);
  BindTorchProgram(module);
}
