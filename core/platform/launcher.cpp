#include "core/platform/launcher.h"

#include "core/platform/compiler_cache.h"
#include "core/platform/governor.h"
#include "core/platform/supervisor.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <iostream>
#include <sstream>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace rekindle::platform {
namespace {

namespace fs = std::filesystem;

struct Outcome {
    int status = 0;
    long long startMs = 0;
    long long endMs = 0;
    long peakMib = 0;
    long cpuMs = 0;
    std::string messages;
};

long expectedPeakMib(const fs::path& table, const std::string& output) {
    long peak = 0;
    std::ifstream input(table);
    for (std::string name; std::getline(input, name, '\t');) {
        long mib = 0;
        (input >> mib).ignore();
        if (name == output || (name == "*" && peak == 0))
            peak = mib;
    }
    return peak;
}

void setPriority(bool gentle) {
    // Desktop kernels share the CPU between sessions first, so a process's own niceness is not enough.
    std::ofstream("/proc/self/autogroup") << (gentle ? 19 : 0);
    if (!gentle)
        return;
    constexpr int thisProcess = 1;
    constexpr int idleDiskClass = 3 << 13;
    setpriority(PRIO_PROCESS, 0, 19);
    syscall(SYS_ioprio_set, thisProcess, 0, idleDiskClass);
}

// The messages are held back, so that an attempt that is repeated leaves no error in the log.
Outcome run(Command command, bool gentle) {
    Outcome outcome;
    outcome.startMs = epochMs();
    std::array<int, 2> messages{};
    const pid_t child = pipe2(messages.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (child < 0) {
        outcome.status = 127;
        outcome.messages = "rekindle: fork: Cannot allocate memory\n";
        return outcome;
    }
    if (child == 0) {
        dup2(messages[1], STDERR_FILENO);
        setPriority(gentle);
        // When memory runs out, the kernel should take a compiler and not the user's browser.
        std::ofstream("/proc/self/oom_score_adj") << 800;
        std::vector<char*> arguments;
        for (std::string& word : command)
            arguments.push_back(word.data());
        arguments.push_back(nullptr);
        become(arguments.data());
    }
    close(messages[1]);
    std::array<char, 8192> block{};
    for (ssize_t size = 0; (size = read(messages[0], block.data(), block.size())) > 0;)
        outcome.messages.append(block.data(), size);
    close(messages[0]);

    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    outcome.status = exitStatusOf(status);
    outcome.endMs = epochMs();
    outcome.peakMib = usage.ru_maxrss / 1024;
    for (const timeval& time : {usage.ru_utime, usage.ru_stime})
        outcome.cpuMs += time.tv_sec * 1000 + time.tv_usec / 1000;
    return outcome;
}

bool ranOutOfMemory(const Outcome& outcome) {
    const auto mentioned = [&](const char* sign) { return outcome.messages.find(sign) != std::string::npos; };
    return outcome.status == 128 + SIGKILL ||
           (outcome.status != 0 &&
            std::ranges::any_of(std::array{"Killed", "signal 9", "out of memory", "virtual memory exhausted",
                                           "Cannot allocate memory"},
                                mentioned));
}

// After a power cut, ninja must not find an object that it logged but the disk never got.
void flush(const std::string& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    fdatasync(descriptor);
    close(descriptor);
}

// CMake asks Clang for it with "-Xclang -include-pch -Xclang FILE -Xclang -include -Xclang HEADER".
bool dropPrecompiledHeader(Command& command) {
    constexpr std::ptrdiff_t wordsFromFlag = 7;
    const auto flag = std::find(command.begin() + 1, command.end(), "-include-pch");
    if (command.end() - flag < wordsFromFlag || *(flag + 4) != "-include")
        return false;
    command.erase(flag - 1, flag + wordsFromFlag);
    return true;
}

bool takeCacheHit(const fs::path& statistics) {
    std::ostringstream text;
    text << std::ifstream(statistics).rdbuf();
    std::error_code ignored;
    fs::remove(statistics, ignored);
    return text.str().find("_cache_hit") != std::string::npos;
}

} // namespace

int launch(const fs::path& folder, const Command& command) {
    const std::string output = valueOf(command, "-o");
    const fs::path statistics = folder / (std::to_string(getpid()) + ".ccache");
    Command full = command;
    const char* ccache = std::getenv("REKINDLE_CCACHE");
    const bool makesHeader = output.ends_with(".pch") || output.ends_with(".gch");
    if (ccache != nullptr && std::ranges::count(command, "-c") > 0 && !makesHeader) {
        full = withPathsApart(command);
        full.insert(full.begin(), ccache);
        setenv("CCACHE_PCH_EXTSUM", "1", 1);
        setenv("CCACHE_STATSLOG", statistics.c_str(), 1);
    }

    const long peakMib = expectedPeakMib(folder / "peaks.tsv", output);
    const auto attempt = [&](bool alone) {
        const Admission admission(folder, peakMib, alone);
        return run(full, Limits::read(folder / "limits").gentle);
    };
    Outcome outcome = attempt(false);
    // Upstream never meant its files to see all those headers, and a few clash with them.
    if (outcome.status == 1 && !ranOutOfMemory(outcome) && dropPrecompiledHeader(full)) {
        std::cerr << "rekindle: compiling " << output << " again without the precompiled header\n";
        outcome = attempt(false);
    }
    if (ranOutOfMemory(outcome)) {
        std::cerr << "rekindle: memory was short for " << output << "; compiling it again by itself\n";
        outcome = attempt(true);
    }
    std::cerr << outcome.messages;
    if (outcome.status == 128 + SIGKILL)
        std::cerr << "rekindle: Killed signal terminated program " << command.front() << '\n';

    if (const char* baseFolder = std::getenv("CCACHE_BASEDIR"); baseFolder != nullptr && makesHeader && outcome.status == 0)
        describePrecompiledHeader(command, baseFolder);
    const bool cached = takeCacheHit(statistics);
    if (outcome.status == 0 && !output.empty() && std::getenv("REKINDLE_RECORD") != nullptr) {
        flush(output);
        std::ostringstream line;
        line << outcome.startMs << '\t' << outcome.endMs << '\t' << outcome.peakMib << '\t' << output << '\t'
             << outcome.cpuMs << '\t' << cached << '\n';
        std::ofstream(folder / "record.tsv", std::ios::app) << line.str();
    }
    return outcome.status;
}

} // namespace rekindle::platform
