#pragma once

#include <QStyledItemDelegate>

namespace entree::ui {

/// Draws a name with the typed part in bold, and a note, such as its city, on the right.
class CompletionDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role : std::uint16_t { RestaurantRole = Qt::UserRole, NoteRole, TypedRole, MarkedRole };

    explicit CompletionDelegate(QObject* parent, int rowHeight = 36)
        : QStyledItemDelegate(parent), m_rowHeight(rowHeight)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int m_rowHeight;
};

} // namespace entree::ui
