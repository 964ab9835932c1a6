/* Runs a product with a kernel of its own, a fused convolution and attention through kernpick.
 *
 * usage: example STORE_FOLDER
 * The first run races the kernels. The second finds their times in the folder, and races nothing.
 */
#include <kernpick.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static void check(kp_status status) {
  if (status == KP_OK) return;
  fprintf(stderr, "kernpick: %s\n", kp_last_error());
  exit(EXIT_FAILURE);
}

static void expect(const char* what, double actual, double expected) {
  if (fabs(actual - expected) <= 1e-4 * (1 + fabs(expected))) return;
  fprintf(stderr, "%s is %g, not %g\n", what, actual, expected);
  exit(EXIT_FAILURE);
}

/* A row-major float32 tensor on the CPU, over the caller's memory. */
static DLTensor tensor(float* data, int ndim, int64_t* shape) {
  const DLTensor result = {data, {kDLCPU, 0}, ndim, {kDLFloat, 32, 1}, shape, NULL, 0};
  return result;
}

static void fill(float* data, size_t count) {
  for (size_t i = 0; i < count; ++i) data[i] = (float)rand() / (float)RAND_MAX - 0.5F;
}

/* Makes an operator, runs it once, and prints how its kernel was chosen. */
static void run(const char* name, const kp_setting* attributes, size_t attribute_count,
                const DLTensor* const* inputs, size_t input_count, const DLTensor* output) {
  const kp_operands operands = {inputs, input_count, &output, 1, NULL};
  const kp_explanation* why = NULL;
  kp_op* op = NULL;
  check(kp_op_create(name, attributes, attribute_count, &op));
  check(kp_op_run(op, &operands));
  check(kp_op_explain(op, &operands, &why));
  printf("%s\n\n", why->table);
  check(kp_explanation_destroy(why));
  check(kp_op_destroy(op));
}

static int dot_serves(void* data, const kp_call* call) {
  const DLTensor* a = &call->inputs[0];
  (void)data;
  return a->device.device_type == kDLCPU && a->dtype.code == kDLFloat && a->dtype.bits == 32 &&
         a->ndim == 2;
}

static float* element(const DLTensor* matrix, int64_t row, int64_t column) {
  return (float*)matrix->data + row * matrix->strides[0] + column * matrix->strides[1];
}

static kp_status dot_run(void* data, const kp_call* call) {
  const DLTensor *a = &call->inputs[0], *b = &call->inputs[1], *c = &call->outputs[0];
  (void)data;
  for (int64_t i = 0; i < c->shape[0]; ++i) {
    for (int64_t j = 0; j < c->shape[1]; ++j) {
      double sum = 0;
      for (int64_t k = 0; k < a->shape[1]; ++k)
        sum += (double)*element(a, i, k) * *element(b, k, j);
      *element(c, i, j) = (float)sum;
    }
  }
  return KP_OK;
}

static void product_with_our_own_kernel(void) {
  static float a[4 * 8], b[8 * 2], c[4 * 2];
  int64_t a_shape[] = {4, 8}, b_shape[] = {8, 2}, c_shape[] = {4, 2};
  const DLTensor left = tensor(a, 2, a_shape), right = tensor(b, 2, b_shape);
  const DLTensor result = tensor(c, 2, c_shape);
  const DLTensor* inputs[] = {&left, &right};
  const kp_kernel dot = {.size = sizeof(kp_kernel),
                         .op = "matmul",
                         .name = "dot",
                         .run = dot_run,
                         .serves = dot_serves,
                         .deterministic = 1};
  double first = 0;

  fill(a, COUNT(a));
  fill(b, COUNT(b));
  check(kp_candidate_add(&dot, NULL));
  run("matmul", NULL, 0, inputs, COUNT(inputs), &result);
  for (int k = 0; k < 8; ++k) first += a[k] * b[k * 2];
  expect("c[0][0]", c[0], first);
}

/* y = relu(conv(x, w) + bias + residual), in one pass. */
static void fused_convolution(void) {
  enum { C = 16, H = 14 };
  static float x[C * H * H], w[C * C * 3 * 3], bias[C], y[C * H * H];
  int64_t image_shape[] = {1, C, H, H}, w_shape[] = {C, C, 3, 3}, bias_shape[] = {C};
  const DLTensor image = tensor(x, 4, image_shape), filter = tensor(w, 4, w_shape);
  const DLTensor offsets = tensor(bias, 1, bias_shape), result = tensor(y, 4, image_shape);
  const DLTensor* inputs[] = {&image, &filter, &offsets, &image};
  const kp_setting attributes[] = {{"padding", "1"}, {"activation", "relu"}};

  fill(x, COUNT(x));
  fill(w, COUNT(w));
  fill(bias, COUNT(bias));
  run("conv", attributes, COUNT(attributes), inputs, COUNT(inputs), &result);
  for (int k = 0; k < C; ++k) { /* Each channel's pixel (1, 1). */
    const int pixel = k * H * H + H + 1;
    double sum = bias[k] + x[pixel];
    for (int i = 0; i < C * 9; ++i)
      sum += w[k * C * 9 + i] * x[(i / 9 * H + i / 3 % 3) * H + i % 3];
    expect("y", y[pixel], fmax(sum, 0));
  }
}

static void causal_attention(void) {
  enum { HEADS = 2, TOKENS = 32, SIZE = 16, ALL = HEADS * TOKENS * SIZE };
  static float q[ALL], k[ALL], v[ALL], o[ALL];
  int64_t shape[] = {1, HEADS, TOKENS, SIZE};
  const DLTensor queries = tensor(q, 4, shape), keys = tensor(k, 4, shape);
  const DLTensor values = tensor(v, 4, shape), result = tensor(o, 4, shape);
  const DLTensor* inputs[] = {&queries, &keys, &values};
  const kp_setting attributes[] = {{"causal", "true"}};

  fill(q, ALL);
  fill(k, ALL);
  fill(v, ALL);
  run("attention", attributes, COUNT(attributes), inputs, COUNT(inputs), &result);
  /* The first token sees only itself. */
  for (int i = 0; i < SIZE; ++i) expect("o", o[i], v[i]);
}

int main(int argc, char** argv) {
  const kp_setting careful[] = {{"workspace_limit", "16MiB"},
                                {"benchmark_with_subprocess", "true"}};
  kp_scope* scope = NULL;
  kp_stats stats;

  if (argc != 2) {
    fprintf(stderr, "usage: %s STORE_FOLDER\n", argv[0]);
    return EXIT_FAILURE;
  }
  check(kp_option_set("cache", argv[1]));
  check(kp_option_set("benchmark_kernel", "true"));

  product_with_our_own_kernel();

  /* These options hold for this thread, until the scope ends. */
  check(kp_scope_begin(careful, COUNT(careful), &scope));
  fused_convolution();
  check(kp_scope_end(scope));

  causal_attention();

  check(kp_cache_stats(&stats, sizeof(stats)));
  printf("All correct, after %lld races with kernpick %s.\n", (long long)stats.benchmarks,
         kp_version());
  return EXIT_SUCCESS;
}
