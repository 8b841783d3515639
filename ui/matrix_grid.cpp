#include "ui/matrix_grid.h"

#include "ui/widgets.h"

#include <QtWidgets>

namespace rekindle {
namespace {

constexpr int idsRole = Qt::UserRole;

struct Mark {
    QString shape;
    QString meaning;
    Tone tone;
};

QList<Mark> marks() {
    return {{"●", Ui::tr("ready-made"), Tone::Good},
            {"▲", Ui::tr("build from source"), Tone::Caution},
            {"×", Ui::tr("cannot work"), Tone::Quiet}};
}

Mark markOf(const Row& row) {
    return row.isOk() ? marks()[row.isSource() ? 1 : 0] : marks()[2];
}

} // namespace

MatrixGrid::MatrixGrid() {
    setObjectName("grid");
    setAccessibleName(Ui::tr("Releases against CUDA versions"));
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("00.00"));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
}

QString MatrixGrid::legend() {
    QString text = Ui::tr("Columns are CUDA versions.");
    for (const Mark& mark : marks())
        text += "    " + mark.shape + ' ' + mark.meaning;
    return text + "    ★ " + Ui::tr("recommended");
}

void MatrixGrid::setRows(const Catalog& catalog, const QList<Row>& rows) {
    QList<const Release*> releases;
    QList<Version> toolkits;
    const auto lineOf = [&](const Release& release) {
        return int(std::ranges::find_if(releases,
                                        [&](const Release* other) {
                                            return other->framework == release.framework &&
                                                   other->version == release.version;
                                        }) -
                   releases.begin());
    };
    for (const Row& row : rows) {
        if (lineOf(row.release) == releases.size())
            releases << &row.release;
        if (!toolkits.contains(row.cuda.series()))
            toolkits << row.cuda.series();
    }
    std::ranges::sort(toolkits);
    std::ranges::sort(releases, [](const Release* a, const Release* b) {
        return std::tie(a->framework, b->version) < std::tie(b->framework, a->version);
    });

    clear();
    setRowCount(int(releases.size()));
    setColumnCount(int(toolkits.size()));
    for (int line = 0; line < releases.size(); ++line)
        setVerticalHeaderItem(line, new QTableWidgetItem(Rules(catalog).title(*releases[line])));
    for (int column = 0; column < toolkits.size(); ++column)
        setHorizontalHeaderItem(
            column, new QTableWidgetItem(toolkits[column].isNull() ? "CPU" : toolkits[column].text()));
    for (const Row& row : rows) {
        const int line = lineOf(row.release);
        const int column = int(toolkits.indexOf(row.cuda.series()));
        if (item(line, column) == nullptr) {
            const Mark mark = markOf(row);
            auto* cell = new QTableWidgetItem(row.recommended ? mark.shape + "★" : mark.shape);
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setForeground(colourOf(mark.tone, this));
            cell->setData(Qt::AccessibleTextRole, rowTitle(catalog, row) + ": " + mark.meaning);
            setItem(line, column, cell);
        }
        item(line, column)->setData(idsRole, item(line, column)->data(idsRole).toStringList() << row.id);
    }
}

void MatrixGrid::selectRowId(const QString& id) {
    for (int line = 0; line < rowCount(); ++line)
        for (int column = 0; column < columnCount(); ++column)
            if (QTableWidgetItem* cell = item(line, column);
                cell != nullptr && cell->data(idsRole).toStringList().contains(id))
                setCurrentItem(cell);
}

QStringList MatrixGrid::idsInCurrentCell() const {
    return currentItem() != nullptr ? currentItem()->data(idsRole).toStringList() : QStringList();
}

} // namespace rekindle
