#include "app/cli/terminal.h"

#include <iostream>

#include <sys/ioctl.h>
#include <unistd.h>

namespace rekindle::cli {
namespace {

bool isTerminal(int descriptor) {
    return isatty(descriptor) != 0 && qEnvironmentVariable("TERM") != "dumb";
}

void writeLine(std::ostream& stream, const QString& text) {
    stream << (text.endsWith('\n') ? text : text + '\n').toStdString() << std::flush;
}

} // namespace

void print(const QString& text) {
    writeLine(std::cout, text);
}

void tell(const QString& text) {
    writeLine(std::cerr, text);
}

QString table(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        lines << line;
    }
    if (!lines.isEmpty() && isTerminal(STDOUT_FILENO) && qEnvironmentVariableIsEmpty("NO_COLOR"))
        lines.first() = "\x1b[1m" + lines.first() + "\x1b[0m";
    return lines.join('\n');
}

bool canAsk() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

bool ask(const QString& question) {
    std::cerr << question.toStdString() << " [y/N] " << std::flush;
    std::string reply;
    std::getline(std::cin, reply);
    return reply.starts_with('y') || reply.starts_with('Y');
}

ProgressLine::ProgressLine() : live_(isTerminal(STDERR_FILENO)) {}

void ProgressLine::show(const QString& text) {
    if (!live_ || text == shown_)
        return;
    shown_ = text;
    winsize window{};
    const int width = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
    std::cerr << '\r' << text.left(width - 1).toStdString() << "\x1b[K" << std::flush;
}

} // namespace rekindle::cli
