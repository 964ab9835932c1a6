#include "ops/backends/transfer.h"

#include "config/errors.h"
#include "ops/backends/table.h"

namespace kernpick::ops {
namespace {

bool HasForm(const Array& array, DType dtype, const Layout& layout) {
  return array.dtype == dtype && array.layout.SameOffsets(layout);
}

// In these two, `host` is dense.
absl::Status ToHost(const Array& from, const Array& host) {
  KP_ASSIGN_OR_RETURN(const std::unique_ptr<Backend> backend, Open(from.device));
  if (backend->kind().has_host_memory) return backend->Copy(from, host);
  KP_RETURN_IF_ERROR(backend->RefuseUnderCapture("copy to the host"));
  KP_RETURN_IF_ERROR(backend->WillRead(from));
  OwnedArray source = OwnedArray::Borrow(from);
  if (!HasForm(from, host.dtype, host.layout)) {
    KP_ASSIGN_OR_RETURN(source, backend->NewTemporary(host.dtype, host.layout));
    KP_RETURN_IF_ERROR(Transfer(*backend, from, source));
  }
  return backend->Download(source.array().data, host.data, host.bytes());
}

absl::Status FromHost(const Array& host, const Array& to) {
  KP_ASSIGN_OR_RETURN(const std::unique_ptr<Backend> backend, Open(to.device));
  if (backend->kind().has_host_memory) return backend->Copy(host, to);
  KP_RETURN_IF_ERROR(backend->WillWrite(to));
  if (HasForm(to, host.dtype, host.layout))
    return backend->Upload(host.data, to.data, host.bytes());
  KP_ASSIGN_OR_RETURN(const OwnedArray staged, backend->NewTemporary(host.dtype, host.layout));
  KP_RETURN_IF_ERROR(backend->Upload(host.data, staged.array().data, host.bytes()));
  KP_RETURN_IF_ERROR(backend->Copy(staged, to));
  return backend->Synchronise();
}

}  // namespace

absl::Status Transfer(Backend& backend, const Array& from, const Array& to) {
  if (from.device == backend.device() && to.device == backend.device()) {
    KP_RETURN_IF_ERROR(backend.WillRead(from));
    KP_RETURN_IF_ERROR(backend.WillWrite(to));
    return backend.Copy(from, to);
  }
  KP_RETURN_IF_ERROR(backend.RefuseUnderCapture("copy between devices"));
  // Through dense host memory, which is one of the two arrays if it can be.
  const Layout dense = Layout::DenseLike(to.layout);
  if (HasHostMemory(from.device) && HasForm(from, to.dtype, dense)) return FromHost(from, to);
  if (HasHostMemory(to.device) && HasForm(to, to.dtype, dense)) return ToHost(from, to);
  KP_ASSIGN_OR_RETURN(const OwnedArray host, OwnedArray::Allocate(to.dtype, dense));
  KP_RETURN_IF_ERROR(ToHost(from, host));
  return FromHost(host, to);
}

absl::Status AddFrom(Backend& backend, const Array& from, const Array& to) {
  OwnedArray here = OwnedArray::Borrow(from);
  if (from.device != backend.device()) {
    KP_ASSIGN_OR_RETURN(here, backend.NewTemporary(from.dtype, Layout::DenseLike(from.layout)));
    KP_RETURN_IF_ERROR(Transfer(backend, from, here));
  }
  KP_RETURN_IF_ERROR(backend.WillRead(here));
  KP_RETURN_IF_ERROR(backend.WillWrite(to));
  return backend.AddTo(here, to);
}

}  // namespace kernpick::ops
