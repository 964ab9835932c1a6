// The providers of other people's kernels, for any operator on any device.
#pragma once

#include <memory>

#include "ops/core/framework_call.h"
#include "ops/core/provider.h"
#include "ops/custom/registry.h"

namespace kernpick::custom {

// It lists `listed`, which may be null, and also builds those that have been added since.
std::unique_ptr<ops::Provider> UserProvider(const ops::Target& target,
                                            std::shared_ptr<const CandidateList> listed);

// Its kernel runs only in a race within the framework's call.
std::unique_ptr<ops::Provider> FrameworkProvider(const ops::Target& target,
                                                 ops::FrameworkCall& framework);

}  // namespace kernpick::custom
