#pragma once

#include "core/resolve/matrix.h"

#include <QTableWidget>

namespace rekindle {

// Releases against CUDA versions. A cell shows the best of the rows that it holds.
class MatrixGrid : public QTableWidget {
public:
    MatrixGrid();

    // The rows come best first.
    void setRows(const Catalog& catalog, const QList<Row>& rows);
    void selectRowId(const QString& id);
    QStringList idsInCurrentCell() const;

    static QString legend();
};

} // namespace rekindle
