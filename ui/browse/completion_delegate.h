#pragma once

#include <QStyledItemDelegate>

namespace entree::ui {

/// Draws a name with the typed part in bold, and a note, such as its city, on the right.
class CompletionDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role : std::uint16_t { RestaurantRole = Qt::UserRole, NoteRole, TypedRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace entree::ui
