#include "ops/backends/cpu/onednn/primitive.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include "absl/strings/match.h"
#include "fmt/format.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/finite.h"
#include "ops/backends/cpu/machine.h"
#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu::onednn {
namespace {

using Desc = dnnl::memory::desc;

constexpr int64_t kLargestOperandBytes = int64_t{1} << 31;
// Many of its kernels keep one running float32 sum. Past this length, inputs uniform in [0, 1) take
// that over the tolerance, which the check's signed inputs do not show.
constexpr int64_t kLongestFloat32Sum = int64_t{1} << 18;
constexpr double kCallSeconds = 3e-6;

dnnl::memory::data_type TypeOf(DType dtype) {
  switch (dtype) {
    case DType::kFloat32: return dnnl::memory::data_type::f32;
    case DType::kFloat16: return dnnl::memory::data_type::f16;
    case DType::kBfloat16: return dnnl::memory::data_type::bf16;
    case DType::kFloat64: return dnnl::memory::data_type::f64;
    default: break;
  }
  return {};
}

int64_t BytesOf(const Desc& desc) { return static_cast<int64_t>(desc.get_size()); }

struct Binding {
  int id;
  const Desc& desc;
  const void* data;
};

// One primitive, before it is compiled.
class Step {
 public:
  Step() = default;
  // Takes a copy, since next_impl() changes a descriptor in place.
  explicit Step(const dnnl::primitive_desc_base& descriptor)
      : scratchpad_(descriptor.scratchpad_desc()) {
    dnnl_primitive_desc_t copy = nullptr;
    dnnl::error::wrap_c_api(dnnl_primitive_desc_clone(&copy, descriptor.get()),
                            "cannot copy a primitive descriptor");
    descriptor_.reset(copy, dnnl_primitive_desc_destroy);
  }

  static Step Reorder(const Desc& from, const Desc& to) {
    if (from == to) return {};
    return Step(dnnl::reorder::primitive_desc(Engine(), from, Engine(), to, Attributes()));
  }

  explicit operator bool() const { return descriptor_ != nullptr; }
  int64_t scratchpad_bytes() const { return BytesOf(scratchpad_); }

  void Compile() {
    if (*this) primitive_ = dnnl::primitive(descriptor_.get());
  }

  void Run(std::initializer_list<Binding> bindings, std::byte* scratchpad) const {
    thread_local const dnnl::stream stream(Engine());
    std::array<dnnl::memory, 8> memories;
    std::array<dnnl_exec_arg_t, 8> arguments = {};
    int count = 0;
    const auto bind = [&](const Binding& binding) {
      if (binding.desc.is_zero()) return;
      memories[count] = dnnl::memory(binding.desc, Engine(), const_cast<void*>(binding.data));
      arguments[count] = {binding.id, memories[count].get()};
      ++count;
    };
    std::ranges::for_each(bindings, bind);
    bind({DNNL_ARG_SCRATCHPAD, scratchpad_, scratchpad});
    dnnl::error::wrap_c_api(
        dnnl_primitive_execute(primitive_.get(), stream.get(), count, arguments.data()),
        "oneDNN could not run a primitive");
  }

 private:
  std::shared_ptr<dnnl_primitive_desc> descriptor_;
  Desc scratchpad_;
  dnnl::primitive primitive_;
};

// An argument, and how it gets to or from the form that the implementation wants.
struct Port {
  Port(const Argument& argument, const dnnl::primitive_desc& implementation, bool is_output)
      : id(argument.id),
        given(argument.given),
        wanted(implementation.query_md(dnnl::query::exec_arg_md, id)),
        reorder(is_output ? Step::Reorder(wanted, given) : Step::Reorder(given, wanted)) {}

  int64_t copy_bytes() const { return reorder ? BytesOf(wanted) : 0; }

  void In(const void* from, std::byte* to, std::byte* scratchpad) const {
    reorder.Run({{DNNL_ARG_FROM, given, from}, {DNNL_ARG_TO, wanted, to}}, scratchpad);
  }
  void Out(const std::byte* from, void* to, std::byte* scratchpad) const {
    reorder.Run({{DNNL_ARG_FROM, wanted, from}, {DNNL_ARG_TO, given, to}}, scratchpad);
  }

  int id;
  Desc given;
  Desc wanted;
  Step reorder;
};

class PrimitiveRoutine : public Routine {
 public:
  PrimitiveRoutine(const dnnl::primitive_desc& implementation, const Signature& signature,
                   int64_t paired_terms)
      : hint_(signature.hint),
        main_(implementation),
        input_(signature.input, implementation, false),
        weights_(signature.weights, implementation, false),
        output_(signature.output, implementation, true),
        bias_(signature.bias),
        post_ops_(signature.post_ops),
        threads_(signature.threads),
        data_(signature.data) {
    // An odd term is paired with its neighbour, or itself, times zero. That can make a NaN.
    if (signature.compute != DType::kFloat32 && paired_terms % 2 == 1) {
      finite_inputs_ = signature.input.span;
      finite_weights_ = paired_terms == 1 ? signature.weights.span : 0;
    }
    ScratchLayout scratch;
    scratch.Add(
        std::max({main_.scratchpad_bytes(), input_.reorder.scratchpad_bytes(),
                  weights_.reorder.scratchpad_bytes(), output_.reorder.scratchpad_bytes()}));
    input_at_ = scratch.Add(input_.copy_bytes());
    output_at_ = scratch.Add(output_.copy_bytes());
    scratch_bytes_ = scratch.bytes();
  }

  ops::MemoryNeeds memory() const {
    Desc wanted = weights_.wanted;
    const std::vector<uint8_t> blob = wanted.get_blob();
    return {scratch_bytes_, weights_.copy_bytes(),
            fmt::format("onednn {:x}",
                        std::hash<std::string>()(std::string(blob.begin(), blob.end())))};
  }

  void AddReorders(Work& work, bool constant_weights) const {
    const auto add = [&](const Port& port, double passes) {
      if (!port.reorder) return;
      work.moved_bytes += passes * static_cast<double>(BytesOf(port.given));
      work.overhead_seconds += kCallSeconds;
    };
    add(input_, 1.8);
    add(output_, 1.8);
    if (!constant_weights) add(weights_, 2.8);
    work.overhead_seconds += kCallSeconds;
  }

  std::unique_ptr<Routine> Compile() const {
    const OpenMpThreads threads(threads_);
    auto compiled = std::make_unique<PrimitiveRoutine>(*this);
    for (Step* step : {&compiled->main_, &compiled->input_.reorder, &compiled->weights_.reorder,
                       &compiled->output_.reorder}) {
      step->Compile();
    }
    return compiled;
  }

  bool may_decline() const { return finite_inputs_ != 0; }

  bool Accepts(const Operands& operands) const override {
    return CountNonFinite(data_, operands.input(), finite_inputs_) == 0 &&
           CountNonFinite(data_, operands.weights(), finite_weights_) == 0;
  }

  void Pack(const void* weights, std::byte* packed, std::byte* scratch) const override {
    const OpenMpThreads threads(threads_);
    weights_.In(weights, packed, scratch);
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    const OpenMpThreads threads(threads_);
    if (input_.reorder) input_.In(operands.input(), scratch + input_at_, scratch);
    main_.Run(
        {{input_.id, input_.wanted, input_.reorder ? scratch + input_at_ : operands.input()},
         {weights_.id, weights_.wanted, weights_.reorder ? operands.packed : operands.weights()},
         {DNNL_ARG_BIAS, bias_, operands.bias},
         {PostOps::Argument(0), post_ops_.per_channel, operands.finishing.scale},
         {PostOps::Argument(1), post_ops_.per_channel, operands.finishing.shift},
         {post_ops_.residual_argument(), post_ops_.residual, operands.finishing.residual},
         {output_.id, output_.wanted, output_.reorder ? scratch + output_at_ : operands.output()}},
        scratch);
    if (output_.reorder) output_.Out(scratch + output_at_, operands.output(), scratch);
  }

 private:
  dnnl::primitive_desc hint_;
  Step main_;
  Port input_;
  Port weights_;
  Port output_;
  Desc bias_;
  PostOps post_ops_;
  int threads_;
  DType data_;
  // How many elements must be finite.
  int64_t finite_inputs_ = 0;
  int64_t finite_weights_ = 0;
  // The scratchpad comes first.
  int64_t input_at_ = 0;
  int64_t output_at_ = 0;
  int64_t scratch_bytes_ = 0;
};

// 0 for code that serves every instruction set.
int VectorGeneration(std::string_view implementation) {
  int generation = 4;
  if (absl::StrContains(implementation, "avx10")) return generation;
  for (const std::string_view mark : {"avx512", "avx2", "avx", "sse"}) {
    if (absl::StrContains(implementation, mark)) return generation;
    --generation;
  }
  return 0;
}

Algorithm MakeAlgorithm(const dnnl::primitive_desc& implementation, const Signature& signature,
                        Appraisal appraisal) {
  const bool rounds = signature.compute != signature.data;
  if (signature.compute != DType::kFloat32) appraisal.work.efficiency *= HalfSpeedUp();
  const PrimitiveRoutine kernel(implementation, signature, appraisal.paired_terms);
  kernel.AddReorders(appraisal.work, signature.constant_weights);
  const bool is_fused = !signature.post_ops.empty();
  appraisal.work.moved_bytes += signature.post_ops.cost_in_bytes;
  return {.name = fmt::format("onednn/{}/{}{}{}", implementation.impl_info_str(), appraisal.layout,
                              rounds ? "/via_bfloat16" : "", is_fused ? ops::kFusedSuffix : ""),
          .traits = {.rounding =
                         rounds ? algo_cache::Rounding::kBfloat16 : algo_cache::Rounding::kNone},
          .memory = kernel.memory(),
          .work = appraisal.work,
          .build = [kernel] { return kernel.Compile(); },
          .needs_check = true,
          .may_decline = kernel.may_decline(),
          .drifts = appraisal.drifts,
          .finishes = is_fused,
          .is_fused = is_fused};
}

// At its default size it keeps 400 MiB of races' losers. The selector keeps the winners itself.
void ShrinkPrimitiveCache() {
  constexpr int kDefaultEntries = 1024;
  constexpr int kEntries = 96;
  const bool is_chosen = dnnl::get_primitive_cache_capacity() != kDefaultEntries ||
                         std::getenv("ONEDNN_PRIMITIVE_CACHE_CAPACITY") != nullptr;
  if (!is_chosen) dnnl::set_primitive_cache_capacity(kEntries);
}

}  // namespace

const dnnl::engine& Engine() {
  // Never destroyed: plans in other threads may outlive this file's statics.
  static const auto* const engine = [] {
    ShrinkPrimitiveCache();
    return new dnnl::engine(dnnl::engine::kind::cpu, 0);
  }();
  return *engine;
}

dnnl::primitive_attr Attributes(const PostOps& post_ops) {
  dnnl::primitive_attr attributes;
  if (!post_ops.empty()) attributes.set_post_ops(post_ops.chain);
  attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
  // Explicit, since ONEDNN_DEFAULT_FPMATH_MODE could otherwise round inputs behind our back.
  attributes.set_fpmath_mode(dnnl::fpmath_mode::strict);
  attributes.set_deterministic(true);
  return attributes;
}

Desc Describe(const Layout& layout, DType dtype) {
  return {{layout.shape.begin(), layout.shape.end()},
          TypeOf(dtype),
          dnnl::memory::dims(layout.strides.begin(), layout.strides.end())};
}

Desc DescribeAny(const Dims& shape, DType dtype) {
  return {{shape.begin(), shape.end()}, TypeOf(dtype), dnnl::memory::format_tag::any};
}

std::vector<DType> ComputeTypes(const ops::Description& description, int64_t reduction_length) {
  const int64_t largest = std::max(
      {description.input().span(), description.weights().span(), description.output().span()});
  if (description.dtype == DType::kFloat64 || largest * 4 >= kLargestOperandBytes) return {};
  if (description.dtype != DType::kFloat32) return {description.dtype};
  if (reduction_length > kLongestFloat32Sum) return {DType::kBfloat16};
  return {DType::kFloat32, DType::kBfloat16};
}

void ListImplementations(dnnl::primitive_desc first, const Signature& signature,
                         const Appraise& appraise, Algorithms& algorithms) {
  int newest = 0;
  do {
    const std::string_view name = first.impl_info_str();
    const int generation = VectorGeneration(name);
    newest = std::max(newest, generation);
    if (absl::StrContains(name, "ref") || (generation != 0 && generation < newest)) continue;
    // The others run their post-ops an element at a time.
    if (!signature.post_ops.empty() && generation == 0) continue;
    Appraisal appraisal = appraise(first);
    if (appraisal.known_faulty) continue;
    Algorithm algorithm = MakeAlgorithm(first, signature, std::move(appraisal));
    if (std::ranges::find(algorithms, algorithm.name, &Algorithm::name) == algorithms.end()) {
      algorithms.push_back(std::move(algorithm));
    }
  } while (first.next_impl());
}

void SkipIfRefused(absl::FunctionRef<void()> list) {
  try {
    list();
  } catch (const dnnl::error&) {
    return;  // Other algorithms take the problem.
  }
}

}  // namespace kernpick::cpu::onednn
