#include "ui/widgets/completion_delegate.h"

#include "engine/base/text.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace entree::ui {
namespace {

/// The name before, within and after what was typed.
std::array<QString, 3> split(const QString& name, const QString& typed)
{
    std::vector<qsizetype> origins;
    const QString query = folded(typed);
    const qsizetype at = query.isEmpty() ? -1 : folded(name, &origins).indexOf(query);
    if (at < 0) {
        return {name};
    }
    const qsizetype start = origins[at];
    const qsizetype end = origins[at + query.size() - 1] + 1;
    return {name.left(start), name.mid(start, end - start), name.mid(end)};
}

} // namespace

void CompletionDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                               const QModelIndex& index) const
{
    const Colors& c = colors();
    painter->save();
    const bool isMarked = index.data(MarkedRole).toBool();
    if (isMarked || option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? c.accentSoft
                          : isMarked                                    ? c.gainSoft
                                                                        : c.chip);
        painter->drawRoundedRect(option.rect, scaled(option.widget, 6), scaled(option.widget, 6));
    }
    const int padding = option.rect.height() * 2 / 5;
    QRect box = option.rect.adjusted(padding, 0, -padding, 0);
    const QString note = index.data(NoteRole).toString();
    painter->setFont(option.font);
    painter->setPen(isMarked ? c.gain : c.muted);
    painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter, note);
    box.setRight(box.right() - painter->fontMetrics().horizontalAdvance(note) - padding);

    painter->setPen(c.text);
    QFont font = option.font;
    for (const QString& part : split(index.data().toString(), index.data(TypedRole).toString())) {
        painter->setFont(font);
        const QString shown = painter->fontMetrics().elidedText(part, Qt::ElideRight, box.width());
        painter->drawText(box, Qt::AlignVCenter, shown);
        box.setLeft(box.left() + painter->fontMetrics().horizontalAdvance(shown));
        font.setBold(!font.bold());
    }
    painter->restore();
}

QSize CompletionDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, scaled(option.widget, m_rowHeight)};
}

} // namespace entree::ui
