#include "ui/widgets/chips.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/shaped_text.h"

#include <QPainter>

namespace entree::ui {
namespace {

constexpr int chipHeight = 24;
constexpr int gap = 6;
constexpr int padding = 10;

} // namespace

Chips::Chips(int rows, const QString& name, QWidget* parent) : QWidget(parent), m_rows(rows)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Chips::setChips(std::vector<Chip> chips)
{
    m_chips = std::move(chips);
    QStringList texts;
    for (const Chip& chip : m_chips) {
        texts << (chip.detail.isEmpty() ? chip.text : chip.detail);
    }
    setAccessibleName(texts.join(u", "));
    setToolTip(plainTip(texts.join(u'\n')));
    update();
}

QSize Chips::sizeHint() const
{
    return {scaled(this, 200), m_rows * (scaled(this, chipHeight) + scaled(this, gap)) - scaled(this, gap)};
}

void Chips::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(this, 13));
    const int space = scaled(this, gap);
    const auto widthOf = [&](const QString& text) {
        return ui::widthOf(text, painter.font()) + 2 * scaled(this, padding);
    };
    const auto restFrom = [&](std::size_t index) { return Chip{tr("%1 more").arg(m_chips.size() - index)}; };

    QRect box(0, 0, 0, scaled(this, chipHeight));
    int row = 1;
    for (std::size_t i = 0; i < m_chips.size(); ++i) {
        box.setWidth(widthOf(m_chips[i].text));
        const int reserve = i + 1 < m_chips.size() ? space + widthOf(restFrom(i + 1).text) : 0;
        if (row < m_rows && box.right() >= width()) {
            box.moveTo(0, box.bottom() + 1 + space);
            ++row;
        }
        if (row == m_rows && box.right() + reserve >= width()) {
            box.setWidth(widthOf(restFrom(i).text));
            paintChip(painter, box, restFrom(i));
            return;
        }
        paintChip(painter, box, m_chips[i]);
        box.moveLeft(box.right() + 1 + space);
    }
}

void Chips::paintChip(QPainter& painter, const QRect& box, const Chip& chip) const
{
    const Colors& c = colors();
    const std::array<std::pair<QColor, QColor>, 4> tones{
        {{c.text, c.chip}, {c.accent, c.accentSoft}, {c.gain, c.gainSoft}, {c.muted, c.surface}}};
    const auto& [ink, fill] = tones.at(static_cast<std::size_t>(chip.tone));
    painter.setPen(chip.tone == Chip::Tone::Loss ? QPen(c.disabled, scaled(this, 1), Qt::DotLine)
                                                 : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2.0,
                            box.height() / 2.0);
    painter.setPen(ink);
    drawLine(painter, box, chip.text, Qt::AlignHCenter);
}

} // namespace entree::ui
