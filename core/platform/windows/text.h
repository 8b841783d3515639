#pragma once

#include "core/platform/system.h"

namespace rekindle::platform {

std::wstring wide(const std::string& utf8);
std::string narrow(const std::wstring& text);

// UTF-8 stays as it is. Anything else is read in the code page, as MSVC writes in the console's.
std::string toUtf8(const std::string& bytes, unsigned codePage);

// Quoted so that the C runtime splits it into the same words.
std::wstring commandLineOf(const Command& command);

// "10de:13c2" for "PCI\VEN_10DE&DEV_13C2&…", and nothing for another maker's device.
std::string nvidiaIdIn(const std::string& hardwareId);

} // namespace rekindle::platform
