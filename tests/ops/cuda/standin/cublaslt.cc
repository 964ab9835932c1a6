// The stand-in libcublasLt.so.13, with true column-major arithmetic.
#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <map>

#pragma GCC visibility push(default)
#include "cublasLt.h"
#pragma GCC visibility pop
#include "tests/ops/cuda/standin/numbers.h"

using namespace standin;

struct cublasLtContext {
  int device;
};

namespace {

cublasStatus_t Api(const char* function, const std::function<void()>& body) {
  const int status = Call(function, CUBLAS_STATUS_NOT_INITIALIZED, body);
  const bool is_the_drivers = status > CUBLAS_STATUS_LICENSE_ERROR;
  return is_the_drivers ? CUBLAS_STATUS_EXECUTION_FAILED : static_cast<cublasStatus_t>(status);
}

void Expect(bool condition, const char* misuse) {
  Require(condition, CUBLAS_STATUS_INVALID_VALUE, misuse);
}

// Any of the three descriptors. Each attribute has its exact size and a default.
struct Bag {
  struct Attribute {
    size_t bytes;
    int64_t value;
  };
  int64_t operator[](int name) const { return attributes.at(name).value; }

  std::array<int64_t, 4> given;  // The arguments that it was created with.
  std::map<int, Attribute> attributes;
};

template <typename Handle>
Bag& BagOf(Handle handle) {
  return *reinterpret_cast<Bag*>(handle);
}

template <typename Handle>
cublasStatus_t Create(const char* function, Handle* handle, Bag bag) {
  return Api(function, [&] {
    *handle = reinterpret_cast<Handle>(new Bag(std::move(bag)));
    Count("descriptors_in_use");
  });
}

cublasStatus_t Destroy(const char* function, Bag& bag) {
  return Api(function, [&] {
    delete &bag;
    Count("descriptors_in_use", -1);
  });
}

cublasStatus_t Set(const char* function, Bag& bag, int name, const void* value, size_t bytes) {
  return Api(function, [&] {
    Expect(bag.attributes.contains(name) && bag.attributes[name].bytes == bytes,
           "an attribute is not modelled, or has the wrong size");
    bag.attributes[name].value = 0;
    std::memcpy(&bag.attributes[name].value, value, bytes);
  });
}

Type TypeOf(int64_t type) {
  const std::map<int64_t, Type> known = {{CUDA_R_32F, Type::kFloat},
                                         {CUDA_R_16F, Type::kHalf},
                                         {CUDA_R_16BF, Type::kBfloat},
                                         {CUDA_R_64F, Type::kDouble}};
  Expect(known.contains(type), "a data type is not modelled");
  return known.at(type);
}

struct Matrix {
  Matrix(cublasLtMatrixLayout_t layout, int64_t operation)
      : type(TypeOf(BagOf(layout).given[0])),
        rows(BagOf(layout).given[1]),
        columns(BagOf(layout).given[2]),
        column_stride(BagOf(layout).given[3]),
        batch(BagOf(layout)[CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT]),
        batch_stride(BagOf(layout)[CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET]),
        steps_in_bytes((column_stride | batch_stride) * SizeOf(type)) {
    Expect(rows > 0 && columns > 0 && batch > 0 && column_stride >= rows, "a layout is wrong");
    if (operation == CUBLAS_OP_N) return;
    std::swap(rows, columns);
    std::swap(row_stride, column_stride);
  }

  int64_t At(int64_t matrix, int64_t row, int64_t column) const {
    return matrix * batch_stride + row * row_stride + column * column_stride;
  }
  int64_t span() const { return At(batch - 1, rows - 1, columns - 1) + 1; }

  Type type;
  int64_t rows, columns, row_stride = 1, column_stride, batch, batch_stride, steps_in_bytes;
};

struct Product {
  Product(const Bag& operation, cublasLtMatrixLayout_t first, cublasLtMatrixLayout_t second,
          cublasLtMatrixLayout_t added, cublasLtMatrixLayout_t result)
      : a(first, operation[CUBLASLT_MATMUL_DESC_TRANSA]),
        b(second, operation[CUBLASLT_MATMUL_DESC_TRANSB]),
        d(result, CUBLAS_OP_N),
        compute(operation.given[0]),
        scale(TypeOf(operation.given[1])),
        bias(operation[CUBLASLT_MATMUL_DESC_BIAS_POINTER]),
        epilogue(operation[CUBLASLT_MATMUL_DESC_EPILOGUE]) {
    Expect(added == result, "a C with a layout of its own is not modelled");
    Expect(a.rows == d.rows && b.columns == d.columns && a.columns == b.rows &&
               a.batch == d.batch && b.batch == d.batch &&
               (d.batch == 1 || d.batch_stride >= d.rows * d.columns),
           "the shapes do not match");
    const bool rounds =
        compute == CUBLAS_COMPUTE_32F_FAST_TF32 || compute == CUBLAS_COMPUTE_32F_FAST_16BF;
    const bool is_known =
        (compute == CUBLAS_COMPUTE_32F && scale == Type::kFloat && d.type != Type::kDouble) ||
        (rounds && scale == Type::kFloat && d.type == Type::kFloat) ||
        (compute == CUBLAS_COMPUTE_16F && scale == Type::kHalf && d.type == Type::kHalf) ||
        (compute == CUBLAS_COMPUTE_64F && scale == Type::kDouble && d.type == Type::kDouble);
    Expect(is_known && a.type == d.type && b.type == d.type, "the types are not in the table");
    Expect(((epilogue & CUBLASLT_EPILOGUE_BIAS) != 0) == (bias != 0),
           "the epilogue and the bias do not match");
    constexpr std::array kModelled = {CUBLASLT_EPILOGUE_DEFAULT, CUBLASLT_EPILOGUE_BIAS,
                                      CUBLASLT_EPILOGUE_RELU,    CUBLASLT_EPILOGUE_RELU_BIAS,
                                      CUBLASLT_EPILOGUE_GELU,    CUBLASLT_EPILOGUE_GELU_BIAS};
    Expect(std::ranges::count(kModelled, epilogue) != 0, "an epilogue is not modelled");
    if (bias != 0 && d.type == Type::kDouble) throw Refusal{CUBLAS_STATUS_NOT_SUPPORTED};
  }

  std::vector<double> Input(const Matrix& matrix, CUdeviceptr address) const {
    std::vector<double> values = Read(matrix.type, address, matrix.span());
    for (double& value : values) {
      if (compute == CUBLAS_COMPUTE_32F_FAST_TF32) value = CutToTf32(value);
      if (compute == CUBLAS_COMPUTE_32F_FAST_16BF) value = RoundTo(Type::kBfloat, value);
    }
    return values;
  }

  void Run(double alpha, CUdeviceptr first, CUdeviceptr second, CUdeviceptr added,
           CUdeviceptr result, bool in_place) const {
    const Summing summing = {compute == CUBLAS_COMPUTE_16F ? Type::kHalf : Type::kDouble,
                             in_place ? d.type : Type::kDouble};
    const std::vector<double> left = Input(a, first);
    const std::vector<double> right = Input(b, second);
    const std::vector<double> biases =
        bias != 0 ? Read(d.type, bias, d.rows) : std::vector<double>(d.rows);
    const std::vector<double> residuals =
        added != 0 ? Read(d.type, added, d.span()) : std::vector<double>(d.span());
    for (int64_t flat = 0; flat < d.batch * d.columns * d.rows; ++flat) {
      const int64_t row = flat % d.rows;
      const int64_t column = flat / d.rows % d.columns;
      const int64_t matrix = flat / d.rows / d.columns;
      Sum sum;
      for (int64_t i = 0; i < a.columns; ++i) {
        sum.Add(summing, left[a.At(matrix, row, i)] * right[b.At(matrix, i, column)]);
      }
      const int64_t at = d.At(matrix, row, column);
      double value = alpha * sum.Total(summing) + residuals[at] + biases[row];
      if ((epilogue & CUBLASLT_EPILOGUE_RELU) != 0) value = Relu(value);
      if ((epilogue & CUBLASLT_EPILOGUE_GELU) != 0) value = TanhGelu(value);
      Write(d.type, result, at, value);
    }
  }

  double SpeedUp() const {
    if (compute == CUBLAS_COMPUTE_32F_FAST_16BF) return 4;
    return compute == CUBLAS_COMPUTE_32F_FAST_TF32 || compute == CUBLAS_COMPUTE_16F ? 2 : 1;
  }

  Matrix a, b, d;
  int64_t compute;
  Type scale;
  CUdeviceptr bias;
  int64_t epilogue;
};

struct Algorithm {
  int64_t id, tile, splits, scheme, alignment, workspace;
  double microseconds;
  int64_t cluster = 0;  // Listed only under the setting "lists_clusters".
};
constexpr int kBadState = 5;
constexpr int kRefusesRun = 7;
constexpr std::array<Algorithm, 10> kAlgorithms = {{
    {kBadState, 0, 1, 0, 1, 0, 1},
    {6, 0, 1, 0, 256, 0, 1},
    {kRefusesRun, 0, 1, 0, 1, 0, 1},
    {3, 0, 2, CUBLASLT_REDUCTION_SCHEME_INPLACE, 1, 512, 24},
    {2, 20, 1, 0, 16, 0, 60},
    {2, 23, 1, 0, 16, 0, 40},
    {4, 0, 2, CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE, 1, 4096, 32},
    {1, 0, 1, 0, 1, 0, 200},
    {66, 0, 1, 0, 1, 0, 50, CUBLASLT_CLUSTER_SHAPE_2x1x1},
    {66, 0, 1, 0, 1, 0, 50, CUBLASLT_CLUSTER_SHAPE_2x2x1},
}};

}  // namespace

size_t cublasLtGetVersion() { return Setting("cublaslt_version", 130100); }

const char* cublasLtGetStatusName(cublasStatus_t status) {
  thread_local std::string text;
  text = status == CUBLAS_STATUS_NOT_SUPPORTED ? "CUBLAS_STATUS_NOT_SUPPORTED"
                                               : "CUBLAS_STATUS " + std::to_string(status);
  return text.c_str();
}

cublasStatus_t cublasLtCreate(cublasLtHandle_t* handle) {
  return Api(__func__, [&] {
    static auto* const handles = new std::deque<cublasLtContext>;
    ForbidDuringCapture("cuBLASLt is started");
    *handle = &handles->emplace_back(CurrentDevice());
  });
}

cublasStatus_t cublasLtMatrixLayoutCreate(cublasLtMatrixLayout_t* layout, cudaDataType type,
                                          uint64_t rows, uint64_t columns, int64_t stride) {
  return Create(__func__, layout,
                {{type, static_cast<int64_t>(rows), static_cast<int64_t>(columns), stride},
                 {{CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, {4, 1}},
                  {CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, {8, 0}}}});
}

cublasStatus_t cublasLtMatmulDescCreate(cublasLtMatmulDesc_t* operation,
                                        cublasComputeType_t compute, cudaDataType_t scale) {
  return Create(__func__, operation,
                {{compute, scale},
                 {{CUBLASLT_MATMUL_DESC_TRANSA, {4, CUBLAS_OP_N}},
                  {CUBLASLT_MATMUL_DESC_TRANSB, {4, CUBLAS_OP_N}},
                  {CUBLASLT_MATMUL_DESC_EPILOGUE, {4, CUBLASLT_EPILOGUE_DEFAULT}},
                  {CUBLASLT_MATMUL_DESC_BIAS_POINTER, {8, 0}}}});
}

cublasStatus_t cublasLtMatmulPreferenceCreate(cublasLtMatmulPreference_t* preference) {
  return Create(__func__, preference,
                {{},
                 {{CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, {8, 0}},
                  {CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, {4, CUBLASLT_REDUCTION_SCHEME_MASK}},
                  {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, {4, 256}},
                  {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, {4, 256}},
                  {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, {4, 256}},
                  {CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, {4, 256}}}});
}

cublasStatus_t cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t layout) {
  return Destroy(__func__, BagOf(layout));
}

cublasStatus_t cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t operation) {
  return Destroy(__func__, BagOf(operation));
}

cublasStatus_t cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t preference) {
  return Destroy(__func__, BagOf(preference));
}

cublasStatus_t cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t layout,
                                                cublasLtMatrixLayoutAttribute_t name,
                                                const void* value, size_t bytes) {
  return Set(__func__, BagOf(layout), name, value, bytes);
}

cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t operation,
                                              cublasLtMatmulDescAttributes_t name,
                                              const void* value, size_t bytes) {
  return Set(__func__, BagOf(operation), name, value, bytes);
}

cublasStatus_t cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t preference,
                                                    cublasLtMatmulPreferenceAttributes_t name,
                                                    const void* value, size_t bytes) {
  return Set(__func__, BagOf(preference), name, value, bytes);
}

cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t handle,
                                              cublasLtMatmulDesc_t operation,
                                              cublasLtMatrixLayout_t a, cublasLtMatrixLayout_t b,
                                              cublasLtMatrixLayout_t c, cublasLtMatrixLayout_t d,
                                              cublasLtMatmulPreference_t wishes, int room,
                                              cublasLtMatmulHeuristicResult_t results[],
                                              int* count) {
  return Api(__func__, [&] {
    Expect(handle->device == CurrentDevice(), "the handle is another GPU's");
    const Product product(BagOf(operation), a, b, c, d);
    const Bag& preference = BagOf(wishes);
    int64_t alignment = 256;
    for (int i = 0; i < 4; ++i) {
      alignment = std::min(alignment, preference[CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES + i]);
    }
    *count = 0;
    for (size_t i = 0; i < kAlgorithms.size() && *count < room; ++i) {
      const Algorithm& algorithm = kAlgorithms[i];
      if (algorithm.cluster != 0 && Setting("lists_clusters") == 0) continue;
      if (algorithm.alignment > alignment ||
          algorithm.workspace > preference[CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES] ||
          (algorithm.scheme & ~preference[CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK]) != 0) {
        continue;
      }
      // Nothing promises that an algorithm's other bytes are the same in every process.
      results[(*count)++] = {
          {{i, static_cast<uint64_t>(Count("algorithms_listed"))}},
          static_cast<size_t>(algorithm.workspace),
          algorithm.id == kBadState ? CUBLAS_STATUS_NOT_SUPPORTED : CUBLAS_STATUS_SUCCESS};
    }
  });
}

cublasStatus_t cublasLtMatmulAlgoConfigGetAttribute(const cublasLtMatmulAlgo_t* algo,
                                                    cublasLtMatmulAlgoConfigAttributes_t name,
                                                    void* value, size_t bytes, size_t* written) {
  return Api(__func__, [&] {
    const Algorithm& algorithm = kAlgorithms.at(algo->data[0]);
    std::array<int64_t, 9> settings = {algorithm.id, algorithm.tile, algorithm.splits,
                                       algorithm.scheme};
    settings[CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID] = algorithm.cluster;
    Expect(bytes == (name >= CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID ? 2 : 4),
           "an attribute has the wrong size");
    std::memcpy(value, &settings.at(name), bytes);
    *written = bytes;
  });
}

cublasStatus_t cublasLtMatmul(cublasLtHandle_t handle, cublasLtMatmulDesc_t operation,
                              const void* alpha, const void* a, cublasLtMatrixLayout_t a_layout,
                              const void* b, cublasLtMatrixLayout_t b_layout, const void* beta,
                              const void* c, cublasLtMatrixLayout_t c_layout, void* d,
                              cublasLtMatrixLayout_t d_layout, const cublasLtMatmulAlgo_t* algo,
                              void* workspace, size_t workspace_bytes, cudaStream_t stream) {
  return Api(__func__, [&] {
    Expect(handle->device == CurrentDevice(), "the handle is another GPU's");
    const Product product(BagOf(operation), a_layout, b_layout, c_layout, d_layout);
    const Algorithm algorithm = kAlgorithms.at(algo->data[0]);
    if (algorithm.id == kRefusesRun) throw Refusal{CUBLAS_STATUS_NOT_SUPPORTED};
    const auto scalar = [&](const void* at) {
      return WithType(product.scale, [&]<typename T>(T value) {
        std::memcpy(&value, at, sizeof(T));
        return static_cast<double>(value);
      });
    };
    const auto [first, second, result, scratch] =
        std::bit_cast<std::array<CUdeviceptr, 4>>(std::array<const void*, 4>{a, b, d, workspace});
    const int64_t steps =
        product.a.steps_in_bytes | product.b.steps_in_bytes | product.d.steps_in_bytes;
    const int64_t size = SizeOf(product.d.type);
    Expect(algorithm.id != kBadState, "an entry with a bad state is used");
    Expect(scalar(beta) == (c == d ? 0 : 1), "this beta is not modelled");
    const CUdeviceptr added = c == d ? 0 : std::bit_cast<CUdeviceptr>(c);
    Expect((first | second | added | result | product.bias | steps) %
                   std::max(algorithm.alignment, size) ==
               0,
           "an operand is less aligned than its algorithm needs");
    Expect(scratch % 256 == 0 && static_cast<int64_t>(workspace_bytes) >= algorithm.workspace,
           "the workspace is misaligned or short");
    Expect(!Overlap(result, product.d.span() * size, first, product.a.span() * size) &&
               !Overlap(result, product.d.span() * size, second, product.b.span() * size),
           "the output overlaps an input");
    Enqueue(FindStream(stream), [=, factor = scalar(alpha)] {
      UseWorkspace(scratch, algorithm.workspace);
      product.Run(factor, first, second, added, result,
                  algorithm.scheme == CUBLASLT_REDUCTION_SCHEME_INPLACE);
      return algorithm.microseconds / product.SpeedUp();
    });
  });
}
