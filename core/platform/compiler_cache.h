#pragma once

#include "core/platform/system.h"

// What ccache needs, beyond its own settings, to give one workspace the objects of another.
namespace rekindle::platform {

// The word after the flag, or nothing.
std::string valueOf(const Command& command, const std::string& flag);

// ccache sees no path in nvcc's "-isystem=DIR" and "-ccbin=FILE", and would hash the workspace's name.
Command withPathsApart(const Command& command);

// A precompiled header holds its workspace's paths. This writes HEADER.sum, which ccache hashes in its place:
// the command and every file that went in, with the base folder left out.
void describePrecompiledHeader(const Command& command, const std::string& baseFolder);

} // namespace rekindle::platform
