// The parts of the extension module.
#pragma once

#include "bindings/python/core/errors.h"
#include "ops/runtime/tensor.h"

namespace kernpick::python {

void BindConfig(nb::module_& module);
void BindDevices(nb::module_& module);
void BindTensor(nb::module_& module);
void BindExport(nb::class_<Tensor>& tensor);
void BindViews(nb::module_& module, nb::class_<Tensor>& tensor);
void BindArithmetic(nb::module_& module, nb::class_<Tensor>& tensor);
void BindLayers(nb::module_& module);
void BindConv(nb::module_& module);
void BindMatmul(nb::module_& module);
void BindAttention(nb::module_& module);
void BindSelection(nb::module_& module);
void BindCandidates(nb::module_& module);
void BindStored(nb::module_& module);
void BindRecording(nb::module_& module);
void BindAmp(nb::module_& module);
void BindTorch(nb::module_& module);
void BindTorchProgram(nb::module_& module);

// Raises if there is no such device.
Device ToDevice(nb::handle name);

}  // namespace kernpick::python
