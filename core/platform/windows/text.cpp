#include "core/platform/windows/text.h"

#include <algorithm>

#include <windows.h>

namespace rekindle::platform {
namespace {

std::wstring decoded(const std::string& bytes, unsigned codePage, DWORD flags) {
    std::wstring text(bytes.size(), L'\0');
    text.resize(
        MultiByteToWideChar(codePage, flags, bytes.data(), int(bytes.size()), text.data(), int(text.size())));
    return text;
}

// Backslashes count double only before a quotation mark.
std::string quotedWord(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos)
        return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"')
            text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

} // namespace

std::wstring wide(const std::string& utf8) {
    return decoded(utf8, CP_UTF8, 0);
}

std::string narrow(const std::wstring& text) {
    std::string bytes(text.size() * 3, '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), int(text.size()), bytes.data(), int(bytes.size()),
                                     nullptr, nullptr));
    return bytes;
}

std::string toUtf8(const std::string& bytes, unsigned codePage) {
    return decoded(bytes, CP_UTF8, MB_ERR_INVALID_CHARS).empty() ? narrow(decoded(bytes, codePage, 0)) : bytes;
}

std::wstring commandLineOf(const Command& command) {
    std::string line;
    for (const std::string& word : command)
        line += (line.empty() ? "" : " ") + quotedWord(word);
    return wide(line);
}

std::string nvidiaIdIn(const std::string& hardwareId) {
    const std::string start = "pci\\ven_10de&dev_";
    std::string lower = hardwareId;
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return lower.starts_with(start) ? "10de:" + lower.substr(start.size(), 4) : std::string();
}

} // namespace rekindle::platform
