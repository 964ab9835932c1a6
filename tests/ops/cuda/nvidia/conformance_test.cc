// What kernpick relies on, asked of the real libraries and of the stand-ins alike, so that the
// stand-ins cannot drift into agreeing with a mistake.
#include <algorithm>
#include <array>
#include <set>

#include "ops/conv/cuda/graph.h"
#include "ops/matmul/cuda/product.h"
#include "tests/ops/cuda/nvidia/installed.h"

namespace kernpick::cuda::cudnn {
namespace {

using testing::IsOk;
using Numbers = std::vector<int64_t>;

class Conformance : public testing::WithLibraries {
 protected:
  struct Shapes {
    cudnnDataType_t type = CUDNN_DATA_HALF;
    cudnnDataType_t compute = CUDNN_DATA_FLOAT;
    Dims x = {8, 64, 28, 28};
    Dims w = {64, 64, 3, 3};
    Dims y = {8, 64, 28, 28};
    int64_t padding = 1;
    int64_t alignment = 16;
    int64_t w_id = 2;
  };

  static Descriptor Tensor(const Shapes& shapes, const Dims& shape, int64_t id) {
    return Descriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR)
        .Set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, shapes.type)
        .Set(CUDNN_ATTR_TENSOR_DIMENSIONS, shape)
        .Set(CUDNN_ATTR_TENSOR_STRIDES, Layout::ChannelsLast(shape).strides)
        .Set(CUDNN_ATTR_TENSOR_UNIQUE_ID, id)
        .Set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, shapes.alignment)
        .Finalize();
  }

  static Descriptor Forward(const Shapes& shapes) {
    const Descriptor convolution =
        Descriptor(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
            .Set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, shapes.compute)
            .Set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE,
                 CUDNN_CROSS_CORRELATION)
            .Set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, 2)
            .Set(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, Numbers(2, shapes.padding))
            .Set(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, Numbers(2, shapes.padding))
            .Set(CUDNN_ATTR_CONVOLUTION_DILATIONS, Numbers(2, 1))
            .Set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, Numbers(2, 1))
            .Finalize();
    const Descriptor operation =
        Descriptor(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR)
            .Set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, CUDNN_TYPE_DOUBLE, 1.0)
            .Set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA, CUDNN_TYPE_DOUBLE, 0.0)
            .Set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, convolution)
            .Set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, Tensor(shapes, shapes.x, 1))
            .Set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, Tensor(shapes, shapes.w, shapes.w_id))
            .Set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, Tensor(shapes, shapes.y, 3))
            .Finalize();
    return Descriptor(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR)
        .Set(CUDNN_ATTR_OPERATIONGRAPH_OPS, operation)
        .Finalize();
  }

  static Descriptor Ranking(const Descriptor& graph,
                            cudnnBackendHeurMode_t mode = CUDNN_HEUR_MODE_A) {
    return Descriptor(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)
        .Set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph)
        .Set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode)
        .Set(CUDNN_ATTR_ENGINEHEUR_DEVICEPROP, Profile())
        .Finalize();
  }

  static std::vector<Descriptor> Configs(const Descriptor& ranking) {
    return ranking
        .GetChildren(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_BACKEND_ENGINECFG_DESCRIPTOR, 64)
        .value();
  }

  static std::vector<Descriptor> Knobs(const Descriptor& config, int64_t room) {
    return config
        .GetChildren(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR, room)
        .value();
  }

  static Descriptor EngineOf(const Descriptor& config) {
    return config.GetChildren(CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_BACKEND_ENGINE_DESCRIPTOR, 1)
        ->at(0);
  }

  static Descriptor NewEngine(const Descriptor& graph, int64_t index) {
    return Descriptor(CUDNN_BACKEND_ENGINE_DESCRIPTOR)
        .Set(CUDNN_ATTR_ENGINE_OPERATION_GRAPH, graph)
        .Set(CUDNN_ATTR_ENGINE_GLOBAL_INDEX, index)
        .Set(CUDNN_ATTR_ENGINE_DEVICEPROP, Profile())
        .Finalize();
  }

  static bool Offers(const Descriptor& ranking, const std::vector<int>& notes) {
    return std::ranges::any_of(Configs(ranking), [&](const Descriptor& config) {
      const std::vector<int> has =
          EngineOf(config)
              .GetEnums(CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, CUDNN_TYPE_NUMERICAL_NOTE, 64)
              .value();
      return std::ranges::includes(std::set(has.begin(), has.end()), notes);
    });
  }

  static Descriptor Pack(const Numbers& ids, const std::array<void*, 2>& pointers) {
    return Descriptor(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)
        .Set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, ids)
        .SetArray(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, 2,
                  static_cast<const void*>(pointers.data()))
        .Set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, static_cast<void*>(nullptr))
        .Finalize();
  }
};

TEST_F(Conformance, ADescriptorIsSetThenFinalizedThenRead) {
  const Api& api = Loaded();
  const int64_t one = 1;
  const auto set = [&](const Descriptor& tensor, Descriptor::Attribute attribute,
                       Descriptor::Type type) {
    return api.cudnnBackendSetAttribute(tensor.get(), attribute, type, 1, &one);
  };
  const Descriptor open(CUDNN_BACKEND_TENSOR_DESCRIPTOR);
  EXPECT_EQ(set(open, CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64), 0);
  EXPECT_EQ(set(open, CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, CUDNN_TYPE_INT64), 2000);
  EXPECT_EQ(set(open, CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_FLOAT), 2010);
  int64_t count = 0;
  int64_t value = 0;
  EXPECT_EQ(api.cudnnBackendGetAttribute(open.get(), CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64,
                                         1, &count, &value),
            1001);
  const Descriptor closed = Tensor({}, {1, 8, 2, 2}, 7);
  EXPECT_EQ(closed.GetInteger(CUDNN_ATTR_TENSOR_UNIQUE_ID).value(), 7);
  EXPECT_EQ(set(closed, CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64), 2000);
  EXPECT_EQ(api.cudnnBackendFinalize(closed.get()), 2000);
  void* empty_slot = nullptr;
  EXPECT_EQ(api.cudnnBackendGetAttribute(Configs(Ranking(Forward({})))[0].get(),
                                         CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_TYPE_BACKEND_DESCRIPTOR,
                                         1, &count, static_cast<void*>(&empty_slot)),
            2000);
}

TEST_F(Conformance, ShapesMustAgree) {
  EXPECT_TRUE(IsOk(Forward({}).status()));
  EXPECT_TRUE(IsOk(Forward({.w = {64, 16, 3, 3}}).status()));
  for (const Shapes& wrong : {Shapes{.y = {8, 64, 27, 28}},
                              {.w = {64, 48, 3, 3}},
                              {.w = {6, 16, 3, 3}, .y = {8, 6, 28, 28}},
                              {.x = {0, 64, 28, 28}, .y = {0, 64, 28, 28}},
                              {.y = {8, 64, 24, 24}, .padding = -1},
                              {.alignment = 3}}) {
    EXPECT_TRUE(absl::IsInternal(Forward(wrong).status())) << Forward(wrong).status();
  }
}

TEST_F(Conformance, TheCountOfResultsIsOnlyABound) {
  const Descriptor ranking =
      Ranking(Forward({.type = CUDNN_DATA_BFLOAT16, .compute = CUDNN_DATA_BFLOAT16}));
  EXPECT_TRUE(Configs(ranking).empty());
  const Descriptor some = Ranking(Forward({.type = CUDNN_DATA_FLOAT}));
  EXPECT_GT(some.GetArray(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_TYPE_BACKEND_DESCRIPTOR, 0, nullptr)
                .value(),
            std::ssize(Configs(some)));
}

TEST_F(Conformance, KnobsHideFromTheSizeQueryAndMayBeLeftOut) {
  const Descriptor graph = Forward({});
  const std::vector<Descriptor> configs = Configs(Ranking(graph));
  const Descriptor& config =
      *std::ranges::max_element(configs, {}, [](const auto& c) { return Knobs(c, 64).size(); });
  ASSERT_GE(Knobs(config, 64).size(), 3);
  EXPECT_EQ(
      config.GetArray(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, CUDNN_TYPE_BACKEND_DESCRIPTOR, 0, nullptr)
          .value(),
      0);
  EXPECT_EQ(Knobs(config, 2).size(), 2);

  const Descriptor engine =
      NewEngine(graph, EngineOf(config).GetInteger(CUDNN_ATTR_ENGINE_GLOBAL_INDEX).value());
  const auto configure = [&](const std::vector<Descriptor>& knobs) {
    return Descriptor(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR)
        .Set(CUDNN_ATTR_ENGINECFG_ENGINE, engine)
        .Set(CUDNN_ATTR_ENGINECFG_KNOB_CHOICES, knobs)
        .Finalize()
        .status();
  };
  EXPECT_TRUE(IsOk(configure({})));
  const Descriptor absurd = Descriptor(CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR)
                                .Set(CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE, CUDNN_TYPE_KNOB_TYPE, 2)
                                .Set(CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE, 9999)
                                .Finalize();
  EXPECT_TRUE(absl::IsUnimplemented(configure({absurd})));
  EXPECT_TRUE(absl::IsUnimplemented(NewEngine(graph, 9999).status()));
}

TEST_F(Conformance, NotesFollowThePassAndType) {
  constexpr int kTensorCore = CUDNN_NUMERICAL_NOTE_TENSOR_CORE;
  EXPECT_TRUE(Offers(Ranking(Forward({.type = CUDNN_DATA_FLOAT})), {kTensorCore}));
  EXPECT_TRUE(Offers(Ranking(Forward({})), {kTensorCore}));
  EXPECT_FALSE(Offers(Ranking(Forward({})), {CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS}));
  EXPECT_FALSE(Offers(Ranking(Forward({}), CUDNN_HEUR_MODE_FALLBACK),
                      {CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC}));
  const ops::ConvAxis axis = {.in = 28, .out = 26, .kernel = 3};
  for (const ops::ConvPass pass : {ops::ConvPass::kBackwardData, ops::ConvPass::kBackwardFilter}) {
    const Descriptor gradient =
        MakeGraph({pass, DType::kFloat16, 8, 64, 64, 1, 2, {{{}, axis, axis}}}, false, nullptr);
    EXPECT_TRUE(Offers(Ranking(gradient, CUDNN_HEUR_MODE_FALLBACK),
                       {CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC}));
  }
}

TEST_F(Conformance, MisalignedOperandsHaveOnlyFallbacks) {
  const Descriptor graph = Forward({.alignment = 4});
  EXPECT_TRUE(Configs(Ranking(graph)).empty());
  EXPECT_FALSE(Configs(Ranking(graph, CUDNN_HEUR_MODE_FALLBACK)).empty());
}

TEST_F(Conformance, TheStandInAlsoRefusesWhatCudnnLetsPass) {
  alignas(16) std::array<char, 32> memory = {};
  EXPECT_TRUE(IsOk(Pack({1, 2}, {memory.data(), &memory[16]}).status()));
  EXPECT_EQ(Pack({1, 2}, {memory.data(), nullptr}).status().ok(), is_real_);
  EXPECT_EQ(Forward({.w_id = 1}).status().ok(), is_real_);
}

TEST_F(Conformance, CublasLtTakesOurDescriptorsAndChecksTheirSizes) {
  ASSERT_TRUE(IsOk(cublaslt::Load().status()));
  const auto product =
      cublaslt::Product::Describe({DType::kFloat16, {3}, 4, 5, 6, {{24}, true, 4}, {{0}, true, 6}})
          .value();
  EXPECT_TRUE(IsOk(product->Operation(CUBLAS_COMPUTE_16F, &product).status()));
  for (const auto kind : {Activation::Kind::kRelu, Activation::Kind::kGeluTanh})
    EXPECT_TRUE(IsOk(product->Operation(CUBLAS_COMPUTE_32F, &product, {kind}).status()));
  EXPECT_TRUE(IsOk(product->Preference(1024, CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE).status()));
  const int64_t too_wide = 3;
  EXPECT_EQ(cublaslt::Loaded().cublasLtMatrixLayoutSetAttribute(
                product->first(), CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &too_wide, sizeof(too_wide)),
            CUBLAS_STATUS_INVALID_VALUE);
}

}  // namespace
}  // namespace kernpick::cuda::cudnn
