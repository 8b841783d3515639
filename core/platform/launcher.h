#pragma once

#include "core/platform/system.h"

namespace rekindle::platform {

// Runs one compiler or linker command of a build: waits for the governor, goes through the ccache that
// REKINDLE_CCACHE names, tries again alone if it is killed for memory, or without the precompiled header if it
// fails with one, and appends its cost to a record.
// `folder` holds:
//   limits      see Limits
//   peaks.tsv   output and peak MiB, as far as they are known; "*" stands for the rest
//   record.tsv  start_ms, end_ms, peak_mib, output, cpu_ms, and 1 if the cache or a helper did the work;
//   written
//               when REKINDLE_RECORD is set
//   helpers     see HelperSlot
int launch(const std::filesystem::path& folder, const Command& command);

} // namespace rekindle::platform
