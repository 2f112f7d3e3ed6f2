#include "ui/browse/grade_bars.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"
#include "ui/theme/theme.h"
#include "ui/widgets/shaped_text.h"

#include <QPainter>

namespace entree::ui {
namespace {

constexpr int rowHeight = 37;

} // namespace

GradeBars::GradeBars(QWidget* parent) : QWidget(parent)
{
    setObjectName(u"grades"_s);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void GradeBars::setGrades(const Quality& quality, const Quality& before)
{
    m_rows.clear();
    QStringList spoken;
    for (const auto& [name, aspect] :
         {std::pair(tr("Food"), &Quality::food), std::pair(tr("Service"), &Quality::service),
          std::pair(tr("Decor"), &Quality::decor)}) {
        const std::optional<int> now = quality.*aspect;
        const std::optional<int> then = before.*aspect;
        const QString arrow = !now || !then || now == then ? QString() : now > then ? u"↑ "_s : u"↓ "_s;
        m_rows.push_back({name, arrow + phrases::grade(now), now});
        spoken << u"%1: %2"_s.arg(name, phrases::grade(now));
    }
    setAccessibleName(spoken.join(u", "));
    update();
}

QSize GradeBars::sizeHint() const
{
    return {scaled(this, 230), 3 * scaled(this, rowHeight)};
}

void GradeBars::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& c = colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(this, 13));
    QRect line(0, 0, width(), scaled(this, 20));
    for (const Row& row : m_rows) {
        painter.setPen(c.text);
        drawLine(painter, line, row.name);
        painter.setPen(c.muted);
        drawLine(painter, line, row.verdict, Qt::AlignRight);

        QRectF bar(0, line.bottom() + 2, width(), scaled(this, 7));
        const double radius = bar.height() / 2;
        painter.setPen(Qt::NoPen);
        painter.setBrush(c.track);
        painter.drawRoundedRect(bar, radius, radius);
        if (row.grade) {
            bar.setWidth(std::max(bar.height(), bar.width() * *row.grade / bestGrade));
            painter.setBrush(c.bar);
            painter.drawRoundedRect(bar, radius, radius);
        }
        line.translate(0, scaled(this, rowHeight));
    }
}

} // namespace entree::ui
