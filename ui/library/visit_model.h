#pragma once

#include "ui/state/open_library.h"

#include <QAbstractTableModel>

namespace entree::ui {

/// Its date and time, or that it is simulated.
QString whenOf(const Visit& visit);

/// Past visits, the newest first, read from the library a page at a time.
class VisitModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        WhenColumn,
        CityColumn,
        StartColumn,
        StepsColumn,
        EndingColumn,
        ExitColumn,
        ColumnCount
    };

    explicit VisitModel(OpenLibrary& library, QObject* parent = nullptr);

    /// No origin means all of them.
    void reload(std::optional<Origin> origin);
    const Visit& visitAt(int row) const { return m_visits[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void failed(const QString& message);

private:
    OpenLibrary& m_library;
    std::optional<Origin> m_origin;
    std::vector<Visit> m_visits;
    bool m_hasMore = false;
};

} // namespace entree::ui
