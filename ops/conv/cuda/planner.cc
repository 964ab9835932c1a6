#include "ops/conv/cuda/planner.h"

#include <algorithm>
#include <atomic>
#include <span>

#include "config/errors.h"
#include "fmt/format.h"
#include "ops/backends/cuda/memory.h"
#include "ops/conv/cuda/graph.h"
#include "ops/core/text.h"

namespace kernpick::cuda::cudnn {
namespace {

using algo_cache::Candidate;
using ops::ConvProblem;

// The size query for knobs answers 0, and too little room cuts a list short without a word.
constexpr int64_t kRoom = 64;
constexpr int64_t kFirstVersionToSizeConfigs = 90200;

// One of cuDNN's rankings, and how many of the working engines that it adds are raced.
struct Source {
  cudnnBackendHeurMode_t mode;
  std::string_view name;
  int most_raced;
};
// PyTorch races the first ten of mode A.
constexpr std::array<Source, 3> kSources = {{{CUDNN_HEUR_MODE_A, "A", 12},
                                             {CUDNN_HEUR_MODE_B, "B", 4},
                                             {CUDNN_HEUR_MODE_FALLBACK, "fallback", 3}}};
constexpr std::array<Source, 1> kSourcesWithConversion = {{{CUDNN_HEUR_MODE_A, "A", 4}}};
// Compiling one can take over a second.
constexpr Source kFusedSource = {CUDNN_HEUR_MODE_A, "A", 4};
constexpr size_t kMostFusedListed = 8;

struct Inspected {
  Recipe recipe;
  algo_cache::Traits traits;
  bool usable = true;
  bool compiles = false;
};

void WarnOfUnknownNote(int note) {
  static std::atomic<bool> warned = false;
  if (warned.exchange(true)) return;
  config::Warn(
      fmt::format("cuDNN {} gives an engine the numerical note {}, which this kernpick does "
                  "not know; such engines are still checked before use",
                  Loaded().version, note));
}

// Notes change with the dtype, and are the only control over TF32 that this API has.
void ReadNumericalNote(int note, DType dtype, Inspected& engine) {
  algo_cache::Traits& traits = engine.traits;
  switch (note) {
    case CUDNN_NUMERICAL_NOTE_TENSOR_CORE:
      if (dtype == DType::kFloat32) traits.rounding = algo_cache::Rounding::kTf32;
      return;
    case CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS: engine.usable = false; return;
    case CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION:
      if (ElementBytes(dtype) == 2) {
        traits.accumulation =
            std::max(traits.accumulation, algo_cache::Accumulation::kHalfPartialSums);
      }
      return;
    case CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC: traits.deterministic = false; return;
    case CUDNN_NUMERICAL_NOTE_FFT:
    case CUDNN_NUMERICAL_NOTE_WINOGRAD:
    case CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4:
    case CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6:
    case CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13: traits.transforms = true; return;
    case CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP: return;
    default: WarnOfUnknownNote(note);
  }
}

// One problem in one layout, with one way of summing.
class Variant {
 public:
  Variant(const PlanTarget& target, const ConvProblem& problem, const Recipe& model,
          const ops::Epilogue& epilogue = {})
      : target_(target),
        problem_(Converted(problem, model.conversion)),
        model_{.conversion = model.conversion,
               .sums_in_float16 = model.sums_in_float16,
               .is_fused = model.is_fused},
        conversion_bytes_(WorkspaceMap::For(problem, model.conversion).engine),
        graph_(MakeGraph(problem_, model.sums_in_float16, target.handle,
                         model.is_fused ? epilogue : ops::Epilogue())) {}

  absl::Status AddCandidates(const Source& source, std::vector<Candidate>& candidates) const {
    KP_ASSIGN_OR_RETURN(const std::vector<Descriptor> configs, Rank(source.mode));
    for (const Descriptor& config : configs) {
      KP_ASSIGN_OR_RETURN(const Inspected engine, Inspect(config));
      std::string name = engine.recipe.Name();
      if (!engine.usable || std::ranges::count(candidates, name, &Candidate::name) != 0) continue;
      const absl::StatusOr<int64_t> bytes = EngineWorkspace(config, engine);
      // What is left out only during a capture does no harm, as that list is not stored.
      const bool is_put_off = engine.compiles && !target_.may_compile;
      if (absl::IsResourceExhausted(bytes.status()) && !is_put_off) return bytes.status();
      if (!bytes.ok()) continue;
      candidates.push_back({.name = std::move(name),
                            .workspace_bytes = conversion_bytes_ + *bytes,
                            .traits = engine.traits,
                            .needs_check = true,
                            .family = fmt::format("{} {}", model_.Name(), source.name),
                            .most_raced_in_family = source.most_raced});
    }
    return absl::OkStatus();
  }

  absl::StatusOr<BuiltEngine> Build(const Recipe& recipe, const Candidate& candidate) const {
    const Descriptor config = Configure(recipe);
    KP_ASSIGN_OR_RETURN(const Inspected engine, Inspect(config));
    if (!engine.usable || engine.traits != candidate.traits) {
      return absl::FailedPreconditionError("cuDNN now describes its arithmetic differently");
    }
    KP_ASSIGN_OR_RETURN(const Descriptor plan, MakePlan(config, engine));
    KP_ASSIGN_OR_RETURN(const int64_t bytes,
                        plan.GetInteger(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE));
    if (conversion_bytes_ + bytes > candidate.workspace_bytes) {
      return absl::FailedPreconditionError(fmt::format("needs {} bytes, and was listed with {}",
                                                       conversion_bytes_ + bytes,
                                                       candidate.workspace_bytes));
    }
    return BuiltEngine{engine.recipe, plan, bytes};
  }

 private:
  Descriptor ForTarget(cudnnBackendDescriptorType_t type, Descriptor::Attribute profile) const {
    Descriptor descriptor(type);
    if (target_.profile) descriptor.Set(profile, *target_.profile);
    return descriptor;
  }

  absl::StatusOr<std::vector<Descriptor>> Rank(cudnnBackendHeurMode_t mode) const {
    const Descriptor ranking =
        ForTarget(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR, CUDNN_ATTR_ENGINEHEUR_DEVICEPROP)
            .Set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph_)
            .Set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode)
            .Finalize();
    KP_ASSIGN_OR_RETURN(
        const int64_t at_most,
        ranking.GetArray(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_TYPE_BACKEND_DESCRIPTOR, 0, nullptr));
    return ranking.GetChildren(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_BACKEND_ENGINECFG_DESCRIPTOR,
                               at_most);
  }

  absl::StatusOr<Inspected> Inspect(const Descriptor& config) const {
    KP_ASSIGN_OR_RETURN(
        const std::vector<Descriptor> engines,
        config.GetChildren(CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_BACKEND_ENGINE_DESCRIPTOR, 1));
    if (engines.empty()) return absl::InternalError("cuDNN gave a configuration with no engine");
    Inspected engine = {.recipe = model_};
    KP_ASSIGN_OR_RETURN(engine.recipe.engine,
                        engines[0].GetInteger(CUDNN_ATTR_ENGINE_GLOBAL_INDEX));
    KP_RETURN_IF_ERROR(ReadKnobs(config, engine.recipe));
    if (model_.sums_in_float16) engine.traits.accumulation = algo_cache::Accumulation::kFloat16;
    KP_ASSIGN_OR_RETURN(
        const std::vector<int> numerical,
        engines[0].GetEnums(CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, CUDNN_TYPE_NUMERICAL_NOTE, kRoom));
    for (const int note : numerical) ReadNumericalNote(note, problem_.dtype, engine);
    KP_ASSIGN_OR_RETURN(
        const std::vector<int> behaviour,
        engines[0].GetEnums(CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, CUDNN_TYPE_BEHAVIOR_NOTE, kRoom));
    for (const int note : behaviour) {
      engine.compiles |= note == CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION;
      engine.usable &= note != CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER &&
                       note != CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER;
    }
    if (model_.is_fused) return engine;
    engine.usable &= ApplyErrata(target_.platform, problem_, engine.recipe.engine, engine.traits);
    return engine;
  }

  static absl::Status ReadKnobs(const Descriptor& config, Recipe& recipe) {
    KP_ASSIGN_OR_RETURN(const std::vector<Descriptor> knobs,
                        config.GetChildren(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES,
                                           CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR, kRoom));
    for (const Descriptor& knob : knobs) {
      int type = 0;
      KP_RETURN_IF_ERROR(
          knob.GetArray(CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE, CUDNN_TYPE_KNOB_TYPE, 1, &type).status());
      KP_ASSIGN_OR_RETURN(recipe.knobs[type], knob.GetInteger(CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE));
    }
    return absl::OkStatus();
  }

  Descriptor Configure(const Recipe& recipe) const {
    std::vector<Descriptor> knobs;
    knobs.reserve(recipe.knobs.size());
    for (const auto& [type, value] : recipe.knobs) {
      knobs.push_back(Descriptor(CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR)
                          .Set(CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE, CUDNN_TYPE_KNOB_TYPE, type)
                          .Set(CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE, value)
                          .Finalize());
    }
    const Descriptor engine =
        ForTarget(CUDNN_BACKEND_ENGINE_DESCRIPTOR, CUDNN_ATTR_ENGINE_DEVICEPROP)
            .Set(CUDNN_ATTR_ENGINE_OPERATION_GRAPH, graph_)
            .Set(CUDNN_ATTR_ENGINE_GLOBAL_INDEX, recipe.engine)
            .Finalize();
    return Descriptor(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR)
        .Set(CUDNN_ATTR_ENGINECFG_ENGINE, engine)
        .Set(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, knobs)
        .Finalize();
  }

  absl::StatusOr<Descriptor> MakePlan(const Descriptor& config, const Inspected& engine) const {
    if (engine.compiles && !target_.may_compile) {
      // The status of what may be tried again.
      return absl::ResourceExhaustedError(
          "must be compiled, which cannot be done while a CUDA graph is being captured; make the "
          "call once before the capture");
    }
    Descriptor plan =
        ForTarget(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR, CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP);
    if (target_.handle != nullptr) {
      plan.Set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, target_.handle);
    }
    KP_RETURN_IF_ERROR(
        plan.Set(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, config).Finalize().status());
    return plan;
  }

  absl::StatusOr<int64_t> EngineWorkspace(const Descriptor& config, const Inspected& engine) const {
    if (target_.platform.cudnn_version >= kFirstVersionToSizeConfigs) {
      absl::StatusOr<int64_t> bytes = config.GetInteger(CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE);
      if (bytes.ok()) return bytes;
    }
    KP_ASSIGN_OR_RETURN(const Descriptor plan, MakePlan(config, engine));
    return plan.GetInteger(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE);
  }

  const PlanTarget& target_;
  ConvProblem problem_;
  Recipe model_;
  int64_t conversion_bytes_;
  Descriptor graph_;
};

// Those that move an operand. The operands' own layout comes first, as the likeliest to win.
std::vector<Recipe> Models(const ConvProblem& problem, const Wanted& wanted) {
  std::vector<Recipe> models;
  for (const Conversion conversion :
       {Conversion::kNone, Conversion::kToChannelsLast, Conversion::kToChannelsFirst}) {
    if (conversion != Conversion::kNone && WorkspaceMap::For(problem, conversion).engine == 0)
      continue;
    if (wanted.float16_sums && problem.dtype == DType::kFloat16)
      models.push_back({conversion, true});
    models.push_back({conversion, false});
  }
  return models;
}

// A list that such a fault has cut short must not be stored as the whole.
bool IsPassing(const absl::Status& status) {
  return absl::IsResourceExhausted(status) || absl::IsFailedPrecondition(status);
}

// They come last, so that only a race takes one.
absl::Status AddFused(const PlanTarget& target, const ConvProblem& problem,
                      const ops::Epilogue& epilogue, std::vector<Candidate>& candidates) {
  if (!CanFuse(problem, epilogue)) return absl::OkStatus();
  const size_t most = candidates.size() + kMostFusedListed;
  absl::Status status = Variant(target, problem, {.is_fused = true}, epilogue)
                            .AddCandidates(kFusedSource, candidates);
  // Were each to lose a NaN, a race would otherwise try them all.
  candidates.resize(std::min(candidates.size(), most));
  return IsPassing(status) ? status : absl::OkStatus();
}

}  // namespace

Descriptor ImportProfile(const std::string& json) {
  return Descriptor(CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR)
      .SetArray(CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION, CUDNN_TYPE_CHAR, json.size() + 1,
                json.c_str())
      .Finalize();
}

WorkspaceMap WorkspaceMap::For(const ConvProblem& problem, Conversion conversion) {
  const auto given = problem.OperandLayouts();
  const auto used = Converted(problem, conversion).OperandLayouts();
  WorkspaceMap map;
  for (size_t i = 0; i < given.size(); ++i) {
    if (given[i].SameOffsets(used[i])) continue;
    map.converted[i] = map.engine;
    map.engine += RoundUp(used[i].elements() * ElementBytes(problem.dtype), kDeviceAlignment);
  }
  return map;
}

absl::StatusOr<std::vector<Candidate>> List(const PlanTarget& target, const ConvProblem& problem,
                                            const Wanted& wanted) {
  std::vector<Candidate> candidates;
  absl::Status refusal;
  bool has_fallback = false;
  for (const Recipe& model : Models(problem, wanted)) {
    const Variant variant(target, problem, model);
    // Converting pays off for fast engines only, unless nothing runs without it.
    const bool is_extra = model.conversion != Conversion::kNone && has_fallback;
    for (const Source& source :
         is_extra ? std::span<const Source>(kSourcesWithConversion) : kSources) {
      absl::Status status = variant.AddCandidates(source, candidates);
      if (IsPassing(status)) return status;
      refusal.Update(status);
      if (wanted.first_guesses_only) return candidates;
    }
    has_fallback = !candidates.empty();
  }
  KP_RETURN_IF_ERROR(AddFused(target, problem, wanted.epilogue, candidates));
  if (!candidates.empty()) return candidates;
  return absl::UnimplementedError(
      fmt::format("cuDNN {} has no engine for {}{}{}", target.platform.cudnn_version,
                  ops::ToText(problem.description()), refusal.ok() ? "" : ": ", refusal.message()));
}

absl::StatusOr<BuiltEngine> Build(const PlanTarget& target, const ConvProblem& problem,
                                  const Candidate& candidate, const ops::Epilogue& epilogue) {
  KP_ASSIGN_OR_RETURN(const Recipe recipe, Recipe::Parse(candidate.name));
  if (recipe.is_fused && (recipe.conversion != Conversion::kNone || !CanFuse(problem, epilogue)))
    return absl::NotFoundError("cuDNN does not fuse this call's epilogue");
  return Variant(target, problem, recipe, epilogue).Build(recipe, candidate);
}

}  // namespace kernpick::cuda::cudnn
