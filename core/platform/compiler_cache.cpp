#include "core/platform/compiler_cache.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace rekindle::platform {
namespace {

std::string without(std::string text, const std::string& part) {
    for (size_t at = 0; !part.empty() && (at = text.find(part, at)) != std::string::npos;)
        text.erase(at, part.size());
    return text;
}

} // namespace

std::string valueOf(const Command& command, const std::string& flag) {
    const auto found = std::find(command.begin(), command.end() - 1, flag);
    return found == command.end() - 1 ? std::string() : *(found + 1);
}

Command withPathsApart(const Command& command) {
    Command apart;
    for (const std::string& word : command) {
        if (word.starts_with("-isystem=/") || word.starts_with("-ccbin=/")) {
            apart.push_back(word.substr(0, word.find('=')));
            apart.push_back(word.substr(word.find('=') + 1));
        } else {
            apart.push_back(word);
        }
    }
    return apart;
}

void describePrecompiledHeader(const Command& command, const std::string& baseFolder) {
    const std::string description = valueOf(command, "-o") + ".sum";
    std::error_code ignored;
    std::filesystem::remove(description, ignored);

    std::ifstream dependencies(valueOf(command, "-MF"));
    if (!dependencies)
        return;
    std::ostringstream text;
    for (const std::string& word : command)
        text << word << '\n';
    for (std::string name; dependencies >> name;) {
        if (name == "\\" || name.ends_with(':'))
            continue;
        const std::ifstream input(name, std::ios::binary);
        // With no description ccache hashes the header itself, which is always right.
        if (!input)
            return;
        std::ostringstream contents;
        contents << input.rdbuf();
        text << name << ' ' << std::hash<std::string>()(without(contents.str(), baseFolder)) << '\n';
    }
    std::ofstream(description) << without(text.str(), baseFolder);
}

} // namespace rekindle::platform
