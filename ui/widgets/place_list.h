#pragma once

#include "engine/recommend/advisor.h"

#include <QListWidget>

namespace entree::ui {

/// Short rows, each a name with a note on the right. A marked row stands out, and its note says why.
class PlaceList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString note;
        bool isMarked = false;
        QString tip;
    };

    PlaceList(const QString& name, const QString& accessibleName, QWidget* parent = nullptr);

    /// Keeps the current row. `whenEmpty` is shown in place of no rows.
    void setRows(const std::vector<Row>& rows, const QString& whenEmpty = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_whenEmpty;
};

using Places = std::vector<RestaurantIndex>;

/// The first ten that the recommender has an opinion of.
Places topOf(std::span<const Suggestion> list);

/// Numbered, and with how each stands against another list, if there is one. `absent` marks those it lacks.
std::vector<PlaceList::Row> rowsOf(const Guide& guide, const Places& places, const Places* against = nullptr,
                                   const QString& absent = {});

} // namespace entree::ui
