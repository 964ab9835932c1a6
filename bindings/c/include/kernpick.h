/* kernpick's C interface. It is C99, and its tensors are DLPack's. docs/reference/c.md is its
 * manual.
 *
 * Errors.    A function that can fail returns a kp_status, and kp_last_error() gives the cause. It
 *            then sets its result pointer to NULL. No C++ exception leaves the library.
 * Ownership. kernpick copies what it keeps, so an argument need only last for the call. What a
 *            function hands to you is yours until you pass it to the function named beside it.
 * Handles.   A handle that is null, of another type or already destroyed gives KP_BAD_HANDLE.
 * Threads.   Any thread may call any function, and several may use one handle at once. Only a
 *            scope belongs to the thread that began it. pthread_cancel waits for a call's end.
 * Exit.      A return from main, or its exit(), waits up to 30 s for calls on other threads. From
 *            then on, as in an atexit handler, operators and the cache give KP_FAILED. If another
 *            thread calls exit(), or loaded this library, first stop all calls.
 * Versions.  Later releases add functions, statuses and trailing fields, and change nothing else.
 */
#ifndef KERNPICK_H_
#define KERNPICK_H_

#include <stddef.h>
#include <stdint.h>

#include "dlpack/dlpack.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*, performance-enum-size): this is C. */

#define KP_API __attribute__((visibility("default")))

/* ---- Versions and errors ---- */

/* Grows by one whenever this header gains something. */
#define KP_API_VERSION 1

/* The loaded library's KP_API_VERSION. It serves a program that was built with no higher one. */
KP_API int kp_api_version(void);
/* The release, such as "0.1.0". */
KP_API const char* kp_version(void);

typedef enum kp_status {
  KP_OK = 0,
  KP_INVALID_ARGUMENT = 1,
  KP_BAD_HANDLE = 2,
  KP_OUT_OF_MEMORY = 3,
  KP_NO_ALGORITHM = 4, /* The options rule out every kernel that works. */
  KP_LOCK_ERROR = 5,   /* The lock file has no usable choice for the call. */
  KP_FAILED = 6        /* Anything else. Treat a status that you do not know as this one. */
} kp_status;

/* The message of this thread's latest failure, or "". It lasts until the thread's next call. */
KP_API const char* kp_last_error(void);

/* A warning reports a fault that kernpick has worked around, such as a damaged record. By default
 * it goes to standard error, and NULL brings that back. The handler serves the whole process. Any
 * thread may call it, and it must not call kernpick. */
typedef void (*kp_warning_handler)(const char* message);
KP_API void kp_set_warning_handler(kp_warning_handler handler);

/* ---- Options and scopes ---- */

/* An option or an operator's attribute, with its value as text: {"workspace_limit", "64MiB"}. */
typedef struct kp_setting {
  const char* name;
  const char* value;
} kp_setting;

/* Sets an option for the whole process. */
KP_API kp_status kp_option_set(const char* name, const char* value);
/* The value in force on this thread, as kp_option_set would take it. Pass it to kp_text_free. */
KP_API kp_status kp_option_get(const char* name, char** value);
KP_API void kp_text_free(char* text);
/* The name of each option in turn, from index 0, and then NULL. */
KP_API const char* kp_option_name(size_t index);
/* Sets every option in a TOML file, or none. */
KP_API kp_status kp_options_load(const char* path);

/* A scope changes options for the calling thread alone, until it ends. Scopes nest, and end in
 * reverse order. One that a candidate's function leaves open ends when that function returns. */
typedef struct kp_scope kp_scope;
KP_API kp_status kp_scope_begin(const kp_setting* options, size_t count, kp_scope** scope);
KP_API kp_status kp_scope_end(kp_scope* scope);

/* ---- Operators ---- */

/* An operator with its attributes. It never changes, and serves tensors of any size.
 *
 *   name                  inputs, with optional ones in brackets    outputs
 *   conv                  x, w, [bias, residual, scale, shift]      y
 *   conv_backward_data    dy, w                                     dx
 *   conv_backward_filter  x, dy                                     dw
 *   matmul                a, b, [bias, residual, scale, shift]      c
 *   attention             q, k, v, [mask]                           o
 *   attention_backward    do, q, k, v, [mask]                       dq, dk, dv
 *
 *   attribute             of                 values
 *   stride, dilation      convolutions       "2", or one for each dimension: "2x1"
 *   padding               convolutions       the same; "0x0+1x1" (before+after); "same"; "valid"
 *   groups                convolutions       "32"
 *   activation            conv, matmul       "relu", "gelu", "leaky_relu:0.1", ...
 *   causal, scale         attentions         "true"; "0.125"
 */
typedef struct kp_op kp_op;

/* The name of each operator in turn, from index 0, and then NULL. */
KP_API const char* kp_op_name(size_t index);

KP_API kp_status kp_op_create(const char* name, const kp_setting* attributes, size_t count,
                              kp_op** op);
/* A second operator, which holds a copy of `weights` as its second input (w or b). Pass NULL for
 * that input from then on. Kernels pack this copy once, and not on every call. For the CPU only. */
KP_API kp_status kp_op_with_weights(const kp_op* op, const DLTensor* weights, kp_op** layer);
/* Calls that have begun on other threads still finish. NULL is allowed. */
KP_API kp_status kp_op_destroy(kp_op* op);

#define KP_MAX_DIMS 16

/* The tensors of one call, in the order of the table above. An optional input may be NULL, or be
 * left off the end. Tensors may have any strides; NULL strides mean row-major. An output must
 * overlap no other tensor. */
typedef struct kp_operands {
  const DLTensor* const* inputs;
  size_t input_count;
  const DLTensor* const* outputs;
  size_t output_count;
  void* stream; /* On a GPU, the cudaStream_t to use. NULL is the default stream. */
} kp_operands;

/* Computes the outputs. On the CPU they are ready when it returns; on a GPU the work is enqueued.
 * The first call with new sizes also does the work of kp_op_prepare. */
KP_API kp_status kp_op_run(const kp_op* op, const kp_operands* operands);

/* The next three compute nothing, so a tensor's `data` may be NULL. The outputs may be left out
 * too, except for a convolution's gradient, whose shape does not follow from the inputs. */

typedef struct kp_layout {
  int32_t ndim;
  int64_t shape[KP_MAX_DIMS];
  int64_t strides[KP_MAX_DIMS]; /* In elements. */
} kp_layout;

/* The shape of an output, and the dense strides with which it is written without a copy. It has
 * the dtype and the device of the first input. */
KP_API kp_status kp_op_output_layout(const kp_op* op, const kp_operands* operands, size_t index,
                                     kp_layout* layout);

/* Chooses the kernel for these sizes now, under the options in force. With benchmark_kernel, that
 * races the candidates unless their times are stored. */
KP_API kp_status kp_op_prepare(const kp_op* op, const kp_operands* operands);

/* One candidate, and how it fared. */
typedef struct kp_trial {
  const char* algorithm;
  const char* status; /* ok, pruned, untried, wrong, crashed, timeout, unsupported or excluded */
  const char* reason; /* Or "". */
  double seconds;     /* Negative if it was not timed. */
  int64_t workspace_bytes;
  int deterministic;
} kp_trial;

typedef struct kp_explanation {
  const char* problem;
  const char* environment;
  const char* algorithm; /* The chosen one. */
  const char* source;    /* heuristic, benchmark, store or lock */
  const char* table;     /* All of this, for people to read. */
  const kp_trial* const* trials;
  size_t trial_count;
} kp_explanation;

/* Like kp_op_prepare, and says why. Pass the result to kp_explanation_destroy. */
KP_API kp_status kp_op_explain(const kp_op* op, const kp_operands* operands,
                               const kp_explanation** explanation);
/* NULL is allowed. */
KP_API kp_status kp_explanation_destroy(const kp_explanation* explanation);

/* ---- The cache ---- */

typedef struct kp_stats {
  int64_t choices; /* Held for the options in force. */
  int64_t hits;
  int64_t misses;
  int64_t plans;
  int64_t benchmarks; /* Races that this process has run. */
  double tuning_seconds;
} kp_stats;

/* `size` is sizeof(kp_stats). */
KP_API kp_status kp_cache_stats(kp_stats* stats, size_t size);
/* Forgets the choices. With `measurements`, this process also races again what is stored. */
KP_API kp_status kp_cache_clear(int measurements);
/* Adds every choice so far to a lock file. With `nearest`, the file serves other sizes too. */
KP_API kp_status kp_cache_write_lock(const char* path, int nearest);

/* ---- Kernels of your own ---- */

typedef struct kp_attribute {
  const char* name;
  /* stride, dilation: one for each dimension. padding: all those before, then all those after.
   * groups, causal: one. */
  const int64_t* integers;
  size_t count;
  double real; /* scale, which has no integers. */
} kp_attribute;

/* What a kernel is asked to compute. It lasts until your function returns. The inputs have no bias
 * and no residual: kernpick applies those, and the activation, afterwards. Strides are never NULL,
 * and `byte_offset` is 0. Only `run` gets the tensors' data, the workspace and the stream. */
typedef struct kp_call {
  const char* op;
  const DLTensor* inputs; /* Do not write to these. */
  size_t input_count;
  const DLTensor* outputs; /* Write every element. */
  size_t output_count;
  const kp_attribute* attributes;
  size_t attribute_count;
  void* workspace; /* Aligned to 64 bytes, and not initialised. */
  void* stream;
} kp_call;

/* NULL if the call's operator has no such attribute. */
KP_API const kp_attribute* kp_call_attribute(const kp_call* call, const char* name);

/* Start from {sizeof(kp_kernel)}; what is left at zero takes its default. Any thread that calls
 * kernpick may call these functions, and several at once. They must return normally. */
typedef struct kp_kernel {
  size_t size;
  const char* op;
  const char* name;    /* It replaces an earlier candidate of this operator and name. */
  const char* version; /* Change it with the code, to retire the stored times. By default "1". */
  /* Computes the outputs, and may call kernpick. On a failure, it returns kp_fail(...). */
  kp_status (*run)(void* data, const kp_call* call);
  /* Non-zero if `run` can compute this call. By default it is offered every dtype and device. */
  int (*serves)(void* data, const kp_call* call);
  int64_t (*workspace_bytes)(void* data, const kp_call* call);
  void* data;
  /* Called when kernpick is done with `data`. That may be well after the candidate's removal, or
   * never if the process ends first or the candidate was refused. It must not call kernpick. */
  void (*release)(void* data);
  int deterministic;        /* Whether it repeats bit for bit. That is tested. */
  const char* rounding;     /* Of float32 inputs: "none" (the default), "tf32" or "bfloat16". */
  const char* accumulation; /* Of 16-bit data: "full" (default), "half_partial_sums", "float16". */
} kp_kernel;

/* Sets this thread's error message, and returns `status`. In a race, KP_OUT_OF_MEMORY means that
 * the kernel is tried again another time. Any other failure is stored, and rules it out. */
KP_API kp_status kp_fail(kp_status status, const char* message);

/* Makes a kernel a candidate: it is checked and raced like kernpick's own, and runs if it wins.
 * `candidate` may be NULL if you will never remove it. */
typedef struct kp_candidate kp_candidate;
KP_API kp_status kp_candidate_add(const kp_kernel* kernel, kp_candidate** candidate);
/* Calls that begin after this do not use it. NULL is allowed. */
KP_API kp_status kp_candidate_remove(kp_candidate* candidate);

/* NOLINTEND(modernize-*, performance-enum-size) */

#ifdef __cplusplus
}
#endif

#endif /* KERNPICK_H_ */
