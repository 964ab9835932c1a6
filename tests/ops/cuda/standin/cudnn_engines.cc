// The stand-in cuDNN's engines. Those that must not be used rank first and run fastest, and every
// note is true of the arithmetic.
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "tests/ops/cuda/standin/cudnn_conv.h"
#include "tests/ops/cuda/standin/engines.h"

namespace standin {
namespace {

using Knobs = std::map<int, int64_t>;

struct Engine {
  EngineIndex index;
  std::string modes;  // Those that list it: A, B and F.
  double microseconds;
  std::vector<int> notes;
  std::vector<int> behaviour;
  int64_t workspace = 0;
  std::vector<Knobs> listed = {{}};

  bool Has(int note) const { return std::ranges::count(notes, note) != 0; }
};

std::vector<Engine> EnginesFor(const Conv& conv) {
  const Type type = conv.type();
  const bool is_half_sum = type == Type::kHalf && conv.compute == Type::kHalf;
  const Type usual = type == Type::kDouble ? Type::kDouble : Type::kFloat;
  if (conv.tensors[Conv::kY].type != type || (conv.compute != usual && !is_half_sum)) return {};
  constexpr int kTensorCore = CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
  const bool is_aligned = conv.tensors[Conv::kX].alignment >= 16;
  std::vector<Engine> engines;
  const auto add = [&](bool applies, Engine engine) {
    if (!is_aligned && engine.modes.find('F') == std::string::npos) return;
    if (!is_aligned) engine.modes = "F";
    if (is_half_sum) engine.microseconds /= 4;
    if (applies) engines.push_back(std::move(engine));
  };
  if (!conv.steps.empty()) {
    add(true, {kFused, "A", 3, {}, {}, 32});
    return engines;
  }
  add(type == Type::kFloat,
      {kDownConverting, "AB", 1, {kTensorCore, CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS}});
  add(true, {kReordering, "A", 1, {}, {CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER}});
  for (const EngineIndex index : {kRefusesEngine, kRefusesConfig, kRefusesPlan, kRefusesRun}) {
    add(true, {index, "A", 1});
  }
  add(conv.groups() > 1, {kCompiled, "A", 5, {}, {CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION}});
  add(conv.written != Conv::kY, {kAtomic, "AF", 10, {CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC}});
  add(SizeOf(type) == 2,
      {kReducedSums, "A", 15, {CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION}});
  add(type != Type::kDouble, {kTensorCores,
                              "AB",
                              20,
                              {kTensorCore},
                              {CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API},
                              512,
                              {{{2, 0}, {4, 1}, {5, 1}, {6, 2}, {13, 0}, {14, 3}}}});
  add(conv.channels_last(), {kChannelsLastOnly, "A", 30, {}, {}, 16});
  add(true, {kTiled, "AB", 100, {}, {}, 1001, {{{2, -1}}, {{2, 3}}}});
  add(true, {kHungry, "A", 50, {}, {}, kHungryWorkspace});
  add(true, {kFastIfWarm, "B", 200});
  add(conv.tensors[Conv::kW].sizes[2] == 3,
      {kWinograd, "B", 90, {CUDNN_NUMERICAL_NOTE_WINOGRAD}, {}, 64});
  add(true, {kNaive, "F", 400, {CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP}});
  return engines;
}

// Another version numbers its engines differently.
int64_t Renumbering() { return CudnnVersion() == 91900 ? 0 : 100; }

const std::vector<Engine>& EnginesOf(const Descriptor& graph) {
  return *static_cast<const std::vector<Engine>*>(graph.engines.get());
}

const Engine& EngineOf(const Descriptor& engine) {
  const int64_t index = engine.One(CUDNN_ATTR_ENGINE_GLOBAL_INDEX) - Renumbering();
  for (const Engine& known : EnginesOf(engine.Child(CUDNN_ATTR_ENGINE_OPERATION_GRAPH))) {
    if (known.index == index) return known;
  }
  throw Refusal{CUDNN_STATUS_NOT_SUPPORTED};
}

Knobs KnobsOf(const Descriptor& config) {
  Knobs knobs;
  for (const auto& knob : config.At(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES).children) {
    knobs[knob->One<int>(CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE)] =
        knob->One(CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE);
  }
  return knobs;
}

void CompleteEngine(Descriptor& descriptor) {
  const Engine& engine = EngineOf(descriptor);
  descriptor.Put(CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, CUDNN_TYPE_NUMERICAL_NOTE, engine.notes);
  descriptor.Put(CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, CUDNN_TYPE_BEHAVIOR_NOTE, engine.behaviour);
}

// Knobs that are left out are accepted, and name another configuration.
void CompleteConfig(Descriptor& config) {
  const Engine& engine = EngineOf(config.Child(CUDNN_ATTR_ENGINECFG_ENGINE));
  if (!config.Has(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES))
    config.PutChildren(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, {});
  for (const auto& [type, value] : KnobsOf(config)) {
    if (!engine.listed[0].contains(type) || value < -1 || value > 3)
      throw Refusal{CUDNN_STATUS_NOT_SUPPORTED};
  }
  if (CudnnVersion() < 90200) return;
  config.Put(CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE, CUDNN_TYPE_INT64, std::vector{engine.workspace});
}

std::shared_ptr<Descriptor> MakeConfig(const Descriptor& ranking, const Engine& engine,
                                       const Knobs& knobs) {
  const auto made = std::make_shared<Descriptor>(CUDNN_BACKEND_ENGINE_DESCRIPTOR, true);
  made->values[CUDNN_ATTR_ENGINE_OPERATION_GRAPH] =
      ranking.At(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH);
  made->Put(CUDNN_ATTR_ENGINE_GLOBAL_INDEX, CUDNN_TYPE_INT64,
            std::vector{engine.index + Renumbering()});
  CompleteEngine(*made);
  std::vector<std::shared_ptr<Descriptor>> choices;
  for (const auto& [type, value] : knobs) {
    // Not sorted by type.
    Descriptor& choice = **choices.insert(
        choices.begin(), std::make_shared<Descriptor>(CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR, true));
    choice.Put(CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE, CUDNN_TYPE_KNOB_TYPE, std::vector{type});
    choice.Put(CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE, CUDNN_TYPE_INT64, std::vector{value});
  }
  auto config = std::make_shared<Descriptor>(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, true);
  config->PutChildren(CUDNN_ATTR_ENGINECFG_ENGINE, {made});
  config->PutChildren(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, choices);
  CompleteConfig(*config);
  return config;
}

void CompleteRanking(Descriptor& ranking) {
  const Descriptor& graph = ranking.Child(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH);
  Require(graph.Has(800) || ranking.Has(CUDNN_ATTR_ENGINEHEUR_DEVICEPROP), CUDNN_STATUS_BAD_PARAM,
          "a ranking has neither a handle nor a profile");
  const char mode = "ABFA"[ranking.One<int>(CUDNN_ATTR_ENGINEHEUR_MODE)];
  Count(std::string("rankings:") + mode);
  std::vector<std::shared_ptr<Descriptor>> configs;
  for (const Engine& engine : EnginesOf(graph)) {
    if (engine.modes.find(mode) == std::string::npos ||
        Setting(std::string("no_mode:") + mode) != 0)
      continue;
    for (const Knobs& knobs : engine.listed) configs.push_back(MakeConfig(ranking, engine, knobs));
  }
  ranking.PutChildren(CUDNN_ATTR_ENGINEHEUR_RESULTS, configs);
}

void CompletePlan(Descriptor& plan) {
  Require(plan.Has(400) || plan.Has(CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP), CUDNN_STATUS_BAD_PARAM,
          "a plan has neither a handle nor a profile");
  const Engine& engine = EngineOf(
      plan.Child(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG).Child(CUDNN_ATTR_ENGINECFG_ENGINE));
  if (engine.index == kRefusesPlan) throw Refusal{CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH};
  if (engine.index == Setting("withdrawn_engine", -1))
    throw Refusal{CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED};
  if (engine.index == Setting("starved_engine", -1))
    throw Refusal{CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED};
  if (engine.index == kCompiled) ForbidDuringCapture("an engine is compiled");
  plan.Put(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64,
           std::vector{engine.workspace});
}

void CheckPack(const Descriptor& pack) {
  const std::vector<int64_t> ids = pack.All(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS);
  const std::vector<int64_t> pointers = pack.All(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS);
  Require(std::set(ids.begin(), ids.end()).size() == ids.size() && ids.size() == pointers.size() &&
              std::ranges::count(pointers, 0) == 0,
          CUDNN_STATUS_BAD_PARAM, "a pack has a repeated id or a null pointer");
}

struct Launch {
  Conv conv;
  Engine engine;
  Knobs knobs;
  std::array<CUdeviceptr, 3> pointers;
  CUdeviceptr workspace;
  EngineFault fault;
  std::vector<CUdeviceptr> step_operands;

  std::vector<double> Input(int role) const {
    std::vector<double> values = Read(conv.type(), pointers[role], conv.tensors[role].span());
    for (double& value : values) {
      if (engine.Has(CUDNN_NUMERICAL_NOTE_TENSOR_CORE) && conv.type() == Type::kFloat)
        value = CutToTf32(value);
      if (engine.Has(CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS)) value = RoundTo(Type::kHalf, value);
    }
    return values;
  }

  double operator()() const {
    if (fault == EngineFault::kSticky) Fault();
    if (fault == EngineFault::kSegfault) std::raise(SIGSEGV);
    while (fault == EngineFault::kHang) pause();
    UseWorkspace(workspace, engine.workspace + (fault == EngineFault::kWorkspaceOverrun ? 1 : 0));
    std::array<std::vector<double>, 3> operands;
    for (const int role : {(conv.written + 1) % 3, (conv.written + 2) % 3})
      operands[role] = Input(role);
    const Summing summing = {conv.compute == Type::kHalf ? Type::kHalf : Type::kDouble,
                             engine.index == kReducedSums ? conv.type() : Type::kDouble};
    std::vector<double> results = conv.Compute(operands, summing);
    for (size_t i = 0; i < conv.steps.size(); ++i) {
      const std::optional<ConvTensor>& operand = conv.steps[i].operand;
      conv.Apply(
          conv.steps[i],
          operand ? Read(operand->type, step_operands[i], operand->span()) : std::vector<double>(),
          results);
    }
    double factor = fault == EngineFault::kWrong ? 1.01 : 1;
    if (engine.index == kAtomic || fault == EngineFault::kUnrepeatable) {
      const double ulp = conv.type() == Type::kDouble ? 0x1p-50 : 0x1p-22;
      factor += ulp * static_cast<double>(Count("atomic_runs") % 3);
    }
    const CUdeviceptr output = pointers[conv.written];
    if (fault == EngineFault::kUnwritten) results.pop_back();
    if (fault == EngineFault::kOverrun) results.push_back(0);
    if (fault == EngineFault::kChangesInput)
      Write(conv.type(), pointers[(conv.written + 1) % 3], 0, 7);
    for (int64_t i = 0; i < std::ssize(results); ++i)
      Write(conv.type(), output, i, results[i] * factor);

    const bool is_warm = UseCache();
    if (engine.index == kFastIfWarm && is_warm) return 2;
    return engine.microseconds - (knobs == Knobs{{2, 3}} ? 20 : 0);
  }
};

}  // namespace

void Finalize(Descriptor& descriptor) {
  switch (descriptor.type) {
    case CUDNN_BACKEND_TENSOR_DESCRIPTOR: ConvTensor::From(descriptor); break;
    case CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR:
      descriptor.engines =
          std::make_shared<std::vector<Engine>>(EnginesFor(Conv::OfGraph(descriptor)));
      break;
    case CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR: CompleteRanking(descriptor); break;
    case CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: CompletePlan(descriptor); break;
    case CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR: CheckPack(descriptor); break;
    case CUDNN_BACKEND_ENGINE_DESCRIPTOR:
      if (EngineOf(descriptor).index == kRefusesEngine)
        throw Refusal{CUDNN_STATUS_NOT_SUPPORTED_SHAPE};
      CompleteEngine(descriptor);
      break;
    case CUDNN_BACKEND_ENGINECFG_DESCRIPTOR:
      if (EngineOf(descriptor.Child(CUDNN_ATTR_ENGINECFG_ENGINE)).index == kRefusesConfig) {
        throw Refusal{CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT};
      }
      CompleteConfig(descriptor);
      break;
    case CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR:
      if (descriptor.Has(CUDNN_ATTR_DEVICEPROP_HANDLE)) {
        descriptor.values[CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION] = {
            CUDNN_TYPE_CHAR, R"({"deviceName":"Stand-in"})"};
      }
      break;
    case CUDNN_BACKEND_POINTWISE_DESCRIPTOR:
    case CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR:
    case CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR:
    case CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR: break;
    default: Conv::From(descriptor);
  }
  descriptor.finalized = true;
}

void Execute(const Descriptor& plan, const Descriptor& pack, Stream& stream) {
  const Descriptor& config = plan.Child(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG);
  const Descriptor& engine = config.Child(CUDNN_ATTR_ENGINECFG_ENGINE);
  Launch launch = {Conv::OfGraph(engine.Child(CUDNN_ATTR_ENGINE_OPERATION_GRAPH)), EngineOf(engine),
                   KnobsOf(config)};
  const Conv& conv = launch.conv;
  if (launch.engine.index == kRefusesRun)
    throw Refusal{CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM};
  const auto expect = [](bool condition, const char* misuse) {
    Require(condition, CUDNN_STATUS_BAD_PARAM, misuse);
  };
  expect(launch.engine.index != kReordering && launch.engine.index != kDownConverting,
         "a forbidden engine runs");
  expect(launch.knobs.size() == launch.engine.listed[0].size(),
         "knobs were lost on the way to a plan");
  expect(conv.beta == 0, "beta is not modelled");

  const std::vector<int64_t> ids = pack.All(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS);
  size_t used = 0;
  const auto pointer_of = [&](const ConvTensor& tensor) {
    const auto id = std::ranges::find(ids, tensor.id);
    expect(id != ids.end(), "a pack lacks a tensor");
    const CUdeviceptr pointer =
        pack.All<CUdeviceptr>(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS)[id - ids.begin()];
    expect(pointer % tensor.alignment == 0, "a pointer is less aligned than declared");
    ++used;
    return pointer;
  };
  std::ranges::transform(conv.tensors, launch.pointers.begin(), pointer_of);
  for (const Pointwise& step : conv.steps)
    launch.step_operands.push_back(step.operand ? pointer_of(*step.operand) : 0);
  expect(used == ids.size(), "a pack has a tensor that its graph has not");
  launch.workspace = pack.One<CUdeviceptr>(CUDNN_ATTR_VARIANT_PACK_WORKSPACE);
  expect(launch.workspace % 256 == 0, "the workspace is misaligned");
  const auto bytes = [&](int role) { return conv.tensors[role].span() * SizeOf(conv.type()); };
  for (int role = 0; role < 3; ++role) {
    expect(
        !Overlap(launch.pointers[role], bytes(role), launch.workspace, launch.engine.workspace) &&
            (role == conv.written || !Overlap(launch.pointers[role], bytes(role),
                                              launch.pointers[conv.written], bytes(conv.written))),
        "what is written overlaps an operand");
  }
  if (launch.engine.index == Setting("faulty_engine", -1))
    launch.fault = static_cast<EngineFault>(Setting("fault"));
  // Loading a kernel makes its first run slow.
  if (Count("runs_of_engine:" + std::to_string(launch.engine.index)) == 1)
    launch.engine.microseconds += 5000;
  Enqueue(stream, launch);
}

}  // namespace standin
