#pragma once

#include <QByteArrayList>

#include <array>
#include <vector>

namespace rekindle {

// Finds any of many keywords in one pass (Aho-Corasick), ignoring the case of ASCII letters.
// It lets a gigabyte of log go by with a regular expression run on only a few of its lines.
class Keywords {
public:
    explicit Keywords(const QByteArrayList& words = {});

    // The indexes of the words in `text`, sorted, each once.
    void find(QByteArrayView text, std::vector<int>& found) const;

private:
    void link();

    // Bytes that no word uses share column 0.
    std::array<quint8, 256> column_{};
    std::size_t columns_ = 1;
    std::vector<quint32> next_;
    std::vector<std::vector<int>> ending_;
};

} // namespace rekindle
