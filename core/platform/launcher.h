#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rekindle::platform {

// Runs one compiler or linker command of a build: waits for the governor, goes through the ccache that
// REKINDLE_CCACHE names, tries again alone if it is killed for memory, or without the precompiled header if it
// fails with one, and appends its cost to a record.
// `folder` holds:
//   limits      see Limits
//   peaks.tsv   output and peak MiB, as far as they are known; "*" stands for the rest
//   record.tsv  start_ms, end_ms, peak_mib, output, cpu_ms, cached; written when REKINDLE_RECORD is set
int launch(const std::filesystem::path& folder, const std::vector<std::string>& command);

} // namespace rekindle::platform
