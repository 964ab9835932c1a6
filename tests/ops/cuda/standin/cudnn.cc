// The stand-in libcudnn.so.9: its entry points, and the life cycle of descriptors and handles.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <thread>

#pragma GCC visibility push(default)
#include "cudnn_graph.h"
#pragma GCC visibility pop
#include "tests/ops/cuda/standin/cudnn_descriptor.h"

using namespace standin;

struct cudnnContext {
  int device;
  CUstream stream = nullptr;
  std::thread::id stream_set_by;
};

namespace {

cudnnStatus_t Api(const char* function, const std::function<void()>& body) {
  const int status = Call(function, CUDNN_STATUS_NOT_INITIALIZED, body);
  const bool is_the_drivers = status != 0 && status < 1000;
  return is_the_drivers ? CUDNN_STATUS_EXECUTION_FAILED_CUDART : static_cast<cudnnStatus_t>(status);
}

auto& Live() {
  static auto* const live = new std::map<const void*, std::shared_ptr<Descriptor>>;
  return *live;
}

const std::shared_ptr<Descriptor>& Find(const void* handle) {
  Require(Live().contains(handle), CUDNN_STATUS_BAD_PARAM, "that is not a live descriptor");
  return Live().at(handle);
}

// The attributes that may be set, as a range that starts at `first`.
struct Schema {
  int first;
  std::vector<cudnnBackendAttributeType_t> types;
};

const Schema& SchemaOf(cudnnBackendDescriptorType_t type) {
  constexpr auto kChild = CUDNN_TYPE_BACKEND_DESCRIPTOR;
  constexpr auto kInt = CUDNN_TYPE_INT64;
  constexpr auto kNone = CUDNN_TYPE_FRACTION;
  const std::vector operation = {CUDNN_TYPE_FLOAT, CUDNN_TYPE_FLOAT, kChild,
                                 kChild,           kChild,           kChild};
  static const auto* const schemas = new std::map<cudnnBackendDescriptorType_t, Schema>{
      {CUDNN_BACKEND_TENSOR_DESCRIPTOR,
       {900, {kInt, CUDNN_TYPE_DATA_TYPE, kInt, kInt, kNone, kNone, kInt, CUDNN_TYPE_BOOLEAN}}},
      {CUDNN_BACKEND_POINTWISE_DESCRIPTOR,
       {0, {CUDNN_TYPE_POINTWISE_MODE, CUDNN_TYPE_DATA_TYPE, CUDNN_TYPE_NAN_PROPOGATION}}},
      {CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR, {750, {kChild, kChild, kChild, kChild}}},
      {CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR,
       {100, {CUDNN_TYPE_DATA_TYPE, CUDNN_TYPE_CONVOLUTION_MODE, kInt, kInt, kInt, kInt, kInt}}},
      {CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR, {700, operation}},
      {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR, {706, operation}},
      {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR, {712, operation}},
      {CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR, {800, {CUDNN_TYPE_HANDLE, kChild}}},
      {CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR,
       {200, {CUDNN_TYPE_HEUR_MODE, kChild, kNone, kNone, kChild}}},
      {CUDNN_BACKEND_ENGINE_DESCRIPTOR,
       {1300, {kChild, kInt, kNone, kNone, kNone, kNone, kNone, kChild}}},
      {CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR, {600, {CUDNN_TYPE_KNOB_TYPE, kInt}}},
      {CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, {300, {kChild, kNone, kChild}}},
      {CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR,
       {400, {CUDNN_TYPE_HANDLE, kChild, kNone, kNone, kNone, kNone, kNone, kChild}}},
      {CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR,
       {1000, {kInt, CUDNN_TYPE_VOID_PTR, kNone, CUDNN_TYPE_VOID_PTR}}},
      {CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR, {2701, {CUDNN_TYPE_HANDLE, CUDNN_TYPE_CHAR}}}};
  Require(schemas->contains(type), CUDNN_STATUS_BAD_PARAM, "a descriptor type is not modelled");
  return schemas->at(type);
}

size_t SizeOf(cudnnBackendAttributeType_t type) {
  if (type == CUDNN_TYPE_CHAR || type == CUDNN_TYPE_BOOLEAN) return 1;
  const bool is_wide = type == CUDNN_TYPE_INT64 || type == CUDNN_TYPE_DOUBLE ||
                       type == CUDNN_TYPE_HANDLE || type == CUDNN_TYPE_VOID_PTR;
  return is_wide ? 8 : 4;
}

void UseHandle(cudnnHandle_t handle) {
  Require(handle->device == CurrentDevice(), CUDNN_STATUS_BAD_PARAM, "the handle is another GPU's");
  Require(handle->stream_set_by == std::this_thread::get_id(), CUDNN_STATUS_BAD_PARAM,
          "another thread has used the handle since this one set its stream");
}

int64_t GetChildren(const Descriptor& parent, int attribute, int64_t room, void* const* slots) {
  const auto& children = parent.At(attribute).children;
  if (room == 0 && attribute == CUDNN_ATTR_ENGINEHEUR_RESULTS) return std::ssize(children) + 2;
  const int64_t count = std::min(room, std::ssize(children));
  for (int64_t i = 0; i < count; ++i) {
    Descriptor& slot = *Find(slots[i]);
    Require(slot.type == children[i]->type, CUDNN_STATUS_BAD_PARAM, "a slot has the wrong type");
    slot = *children[i];
  }
  return count;
}

}  // namespace

size_t cudnnGetVersion() { return CudnnVersion(); }

size_t cudnnGetCudartVersion() { return Setting("cudnn_cuda_version", 13000); }

const char* cudnnGetErrorString(cudnnStatus_t status) {
  thread_local std::string text;
  text = (status / 1000 == 3 ? "CUDNN_STATUS_NOT_SUPPORTED " : "CUDNN_STATUS ") +
         std::to_string(status);
  return text.c_str();
}

void cudnnGetLastErrorString(char* message, size_t room) { std::snprintf(message, room, "%s", ""); }

cudnnStatus_t cudnnCreate(cudnnHandle_t* handle) {
  return Api(__func__, [&] {
    static auto* const handles = new std::deque<cudnnContext>;
    ForbidDuringCapture("cuDNN is started");
    *handle = &handles->emplace_back(CurrentDevice());
  });
}

cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t stream) {
  const cudnnStatus_t status = Api(__func__, [&] {
    Require(FindStream(stream).device == handle->device, CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH,
            "the stream is another GPU's");
    if (stream != handle->stream) ForbidDuringCapture("cuDNN allocates for its handle");
    handle->stream = stream;
    handle->stream_set_by = std::this_thread::get_id();
  });
  std::this_thread::yield();  // Invites another thread in, if nothing keeps it out.
  return status;
}

cudnnStatus_t cudnnBackendCreateDescriptor(cudnnBackendDescriptorType_t type,
                                           cudnnBackendDescriptor_t* handle) {
  return Api(__func__, [&] {
    SchemaOf(type);
    const auto descriptor = std::make_shared<Descriptor>(type);
    Live()[*handle = descriptor.get()] = descriptor;
    Count("descriptors_in_use");
  });
}

cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t handle) {
  return Api(__func__, [&] {
    Find(handle)->destroyed = true;
    Live().erase(handle);
    Count("descriptors_in_use", -1);
  });
}

cudnnStatus_t cudnnBackendSetAttribute(cudnnBackendDescriptor_t handle,
                                       cudnnBackendAttributeName_t attribute,
                                       cudnnBackendAttributeType_t type, int64_t count,
                                       const void* values) {
  return Api(__func__, [&] {
    Descriptor& descriptor = *Find(handle);
    const Schema& schema = SchemaOf(descriptor.type);
    const int index = attribute - schema.first;
    Require(!descriptor.finalized, CUDNN_STATUS_BAD_PARAM, "an attribute is set after finalize");
    Require(index >= 0 && index < std::ssize(schema.types) && count > 0 && values != nullptr,
            CUDNN_STATUS_BAD_PARAM, "an attribute is foreign or empty");
    Require(schema.types[index] == (type == CUDNN_TYPE_DOUBLE ? CUDNN_TYPE_FLOAT : type),
            CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE, "an attribute has the wrong type");
    Descriptor::Value value = {type};
    if (type == CUDNN_TYPE_BACKEND_DESCRIPTOR) {
      for (int64_t i = 0; i < count; ++i) {
        value.children.push_back(Find(static_cast<void* const*>(values)[i]));
        Require(value.children.back()->finalized, CUDNN_STATUS_BAD_PARAM,
                "a child is not finalized");
      }
    } else {
      value.bytes.assign(static_cast<const char*>(values), count * SizeOf(type));
    }
    if (type == CUDNN_TYPE_HANDLE) UseHandle(*static_cast<const cudnnHandle_t*>(values));
    descriptor.values[attribute] = std::move(value);
  });
}

cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t handle) {
  return Api(__func__, [&] {
    Descriptor& descriptor = *Find(handle);
    Require(!descriptor.finalized, CUDNN_STATUS_BAD_PARAM, "a descriptor is finalized twice");
    Finalize(descriptor);
  });
}

cudnnStatus_t cudnnBackendGetAttribute(cudnnBackendDescriptor_t const handle,
                                       cudnnBackendAttributeName_t attribute,
                                       cudnnBackendAttributeType_t type, int64_t room,
                                       int64_t* count, void* values) {
  return Api(__func__, [&] {
    const Descriptor& descriptor = *Find(handle);
    Require(descriptor.finalized, CUDNN_STATUS_NOT_INITIALIZED, "an attribute is read too early");
    const Descriptor::Value& value = descriptor.At(attribute);
    Require(value.type == type, CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE,
            "an attribute has the wrong type");
    if (type == CUDNN_TYPE_BACKEND_DESCRIPTOR) {
      *count = GetChildren(descriptor, attribute, room, static_cast<void* const*>(values));
      return;
    }
    *count = static_cast<int64_t>(value.bytes.size() / SizeOf(type));
    if (room == 0) return;
    *count = std::min(*count, room);
    std::memcpy(values, value.bytes.data(), *count * SizeOf(type));
  });
}

cudnnStatus_t cudnnBackendExecute(cudnnHandle_t handle, cudnnBackendDescriptor_t plan,
                                  cudnnBackendDescriptor_t pack) {
  return Api(__func__, [&] {
    UseHandle(handle);
    Require(Find(plan)->finalized && Find(pack)->finalized, CUDNN_STATUS_BAD_PARAM,
            "a plan or pack is not finalized");
    Require(Find(plan)->One<cudnnHandle_t>(400)->device == handle->device, CUDNN_STATUS_BAD_PARAM,
            "the plan is another GPU's");
    Execute(*Find(plan), *Find(pack), FindStream(handle->stream));
  });
}
