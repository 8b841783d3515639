#include "core/diagnose/keywords.h"

#include <algorithm>
#include <queue>

namespace rekindle {
namespace {

// Set in a finished table's entry when some word ends in the state that it leads to.
constexpr quint32 endsWord = 1U << 31U;

} // namespace

Keywords::Keywords(const QByteArrayList& words) : ending_(1) {
    for (const char letter : words.join().toLower())
        if (column_[quint8(letter)] == 0)
            column_[quint8(letter)] = quint8(columns_++);
    for (int capital = 'A'; capital <= 'Z'; ++capital)
        column_[capital] = column_[capital - 'A' + 'a'];

    next_.resize(columns_);
    for (int index = 0; index < words.size(); ++index) {
        std::size_t state = 0;
        for (const char letter : words[index]) {
            const std::size_t cell = state * columns_ + column_[quint8(letter)];
            if (next_[cell] == 0) {
                next_[cell] = quint32(ending_.size());
                ending_.emplace_back();
                next_.resize(next_.size() + columns_);
            }
            state = next_[cell];
        }
        ending_[state].push_back(index);
    }
    link();
    for (quint32& target : next_)
        target = quint32(target * columns_) | (ending_[target].empty() ? 0 : endsWord);
}

// Where a word breaks off, go on from its longest suffix that starts another.
void Keywords::link() {
    std::vector<quint32> fallback(ending_.size());
    for (std::queue<quint32> states({0}); !states.empty(); states.pop()) {
        const quint32 state = states.front();
        for (std::size_t column = 0; column < columns_; ++column) {
            quint32& target = next_[state * columns_ + column];
            const quint32 otherwise = state == 0 ? 0 : next_[fallback[state] * columns_ + column];
            if (target == 0) {
                target = otherwise;
                continue;
            }
            fallback[target] = otherwise;
            ending_[target].insert(ending_[target].end(), ending_[otherwise].begin(), ending_[otherwise].end());
            states.push(target);
        }
    }
}

void Keywords::find(QByteArrayView text, std::vector<int>& found) const {
    found.clear();
    const quint32* table = next_.data();
    const quint8* column = column_.data();
    quint32 row = 0;
    for (const char letter : text) {
        row = table[row + column[quint8(letter)]];
        if ((row & endsWord) != 0) {
            row &= ~endsWord;
            const std::vector<int>& words = ending_[row / columns_];
            found.insert(found.end(), words.begin(), words.end());
        }
    }
    if (found.size() > 1) {
        std::ranges::sort(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
    }
}

} // namespace rekindle
