#include "ui/explain/evidence_view.h"

#include "engine/base/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/shaped_text.h"

#include <QPainter>

namespace entree::ui {
namespace {

/// Writes from the top down.
class Sheet {
public:
    Sheet(const QWidget* widget, QPainter* painter)
        : m_widget(widget), m_painter(painter), m_width(widget->width())
    {
    }

    int height() const { return m_y; }
    void skip(double length) { m_y += px(length); }

    void paragraph(const QString& text, const QFont& font, const QColor& color)
    {
        const QStaticText lines = shaped(text, font, m_width);
        if (m_painter != nullptr) {
            m_painter->setFont(font);
            m_painter->setPen(color);
            m_painter->drawStaticText(0, m_y, lines);
        }
        m_y += text.isEmpty() ? 0 : qCeil(lines.size().height());
    }

    void pair(const QString& label, const QString& value, QFont::Weight weight)
    {
        const QFont strong = scaledFont(m_widget, 13, weight);
        const QFont plain = scaledFont(m_widget, 13);
        const QRect line(0, m_y, m_width, px(19));
        write(line.adjusted(0, 0, -widthOf(value, strong) - px(8), 0), Qt::AlignLeft, label, plain,
              colors().text);
        write(line, Qt::AlignRight, value, strong, colors().text);
        m_y += line.height();
    }

    /// From one share of the width to another.
    void bar(double from, double to, const QColor& color)
    {
        const double thickness = px(6);
        if (m_painter != nullptr) {
            m_painter->setPen(Qt::NoPen);
            m_painter->setBrush(colors().track);
            m_painter->drawRoundedRect(QRectF(0, m_y, m_width, thickness), thickness / 2, thickness / 2);
            m_painter->setBrush(color);
            m_painter->drawRoundedRect(QRectF(from * m_width, m_y,
                                              to > from ? std::max(thickness, (to - from) * m_width) : 0,
                                              thickness),
                                       thickness / 2, thickness / 2);
        }
        skip(13);
    }

    /// The path runs down the left, and each of its cuisines has a few others beside it.
    void network(std::span<const Exhibit::Node> path)
    {
        const int pitch = px(27);
        std::vector<std::pair<QRect, const QString*>> pills;
        std::vector<std::pair<QRect, const QString*>> others;
        for (const Exhibit::Node& node : path) {
            const int rows = std::max(1, static_cast<int>(node.neighbours.size()));
            const QRect own = pillAt(node.name, m_y + (rows - 1) * pitch / 2);
            if (!pills.empty()) {
                line({px(18), pills.back().first.center().y()}, {px(18), own.center().y()},
                     QPen(colors().accent, px(3)));
            }
            pills.emplace_back(own, &node.name);
            for (int row = 0; const QString& name : node.neighbours) {
                QRect box = pillAt(name, m_y + pitch * row++);
                box.moveRight(m_width - 1);
                line({own.right() - px(6), own.center().y()}, {box.left() + px(6), box.center().y()},
                     QPen(colors().outline, px(1.4)));
                others.emplace_back(box, &name);
            }
            m_y += rows * pitch + px(6);
        }
        for (const auto& [box, name] : others) {
            pill(box, *name, colors().chip, colors().text);
        }
        for (const auto& [box, name] : pills) {
            pill(box, *name, colors().accent, colors().onAccent);
        }
    }

private:
    int px(double length) const { return scaled(m_widget, length); }

    void write(const QRect& box, Qt::Alignment side, const QString& text, const QFont& font,
               const QColor& color)
    {
        if (m_painter != nullptr) {
            m_painter->setFont(font);
            m_painter->setPen(color);
            drawLine(*m_painter, box, text, side);
        }
    }

    void line(QPoint from, QPoint to, const QPen& pen)
    {
        if (m_painter != nullptr) {
            m_painter->setPen(pen);
            m_painter->drawLine(from, to);
        }
    }

    QRect pillAt(const QString& name, int top) const
    {
        return {0, top, std::min(m_width / 2 - px(5), widthOf(name, scaledFont(m_widget, 12)) + px(18)),
                px(22)};
    }

    void pill(const QRect& box, const QString& name, const QColor& fill, const QColor& ink)
    {
        if (m_painter != nullptr) {
            const QFont font = scaledFont(m_widget, 12);
            m_painter->setPen(Qt::NoPen);
            m_painter->setBrush(fill);
            m_painter->drawRoundedRect(box, box.height() / 2.0, box.height() / 2.0);
            write(box.adjusted(px(4), 0, -px(4), 0), Qt::AlignHCenter, name, font, ink);
        }
    }

    const QWidget* m_widget;
    QPainter* m_painter;
    int m_width;
    int m_y = 0;
};

QString countOf(const Stage& stage)
{
    const auto number = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    return stage.isFailed    ? EvidenceView::tr("%1, not this").arg(number(stage.remaining))
           : stage.ahead > 0 ? EvidenceView::tr("%1 ahead").arg(number(stage.ahead))
                             : number(stage.remaining);
}

void drawRows(Sheet& sheet, const std::vector<Exhibit::Row>& rows, const QFont& small)
{
    double lowest = 0;
    double highest = 0;
    for (const Exhibit::Row& row : rows) {
        lowest = std::min(lowest, row.value.value_or(0));
        highest = std::max(highest, row.value.value_or(0));
    }
    const auto shareOf = [&](double value) {
        return highest > lowest ? (value - lowest) / (highest - lowest) : 0;
    };
    for (const Exhibit::Row& row : rows) {
        sheet.pair(row.label, row.text, QFont::DemiBold);
        if (row.value) {
            sheet.bar(shareOf(std::min(0.0, *row.value)), shareOf(std::max(0.0, *row.value)),
                      *row.value < 0 ? colors().muted : colors().bar);
        } else {
            sheet.paragraph(row.detail, small, colors().muted);
            sheet.skip(5);
        }
    }
}

} // namespace

EvidenceView::EvidenceView(QWidget* parent) : QWidget(parent)
{
    setObjectName(u"evidence"_s);
}

void EvidenceView::setExplanation(Explanation explanation)
{
    m_explanation = std::move(explanation);
    QStringList spoken;
    for (const Stage& stage : m_explanation.stages) {
        spoken << u"%1: %2."_s.arg(stage.name, countOf(stage));
    }
    for (const Exhibit& exhibit : m_explanation.exhibits) {
        spoken << u"%1: %2"_s.arg(exhibit.title, exhibit.note);
        for (const Exhibit::Row& row : exhibit.rows) {
            spoken << u"%1: %2."_s.arg(row.label, row.text);
        }
    }
    setAccessibleName(m_explanation.summary);
    setAccessibleDescription(spoken.join(u' '));
    setMinimumHeight(draw(nullptr));
    update();
}

void EvidenceView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(&painter);
}

void EvidenceView::resizeEvent(QResizeEvent* /*event*/)
{
    setMinimumHeight(draw(nullptr));
}

int EvidenceView::draw(QPainter* painter) const
{
    Sheet sheet(this, painter);
    sheet.paragraph(m_explanation.summary, scaledFont(this, 14), colors().muted);
    sheet.skip(10);
    for (const Stage& stage : m_explanation.stages) {
        const bool loses = stage.isFailed || stage.ahead > 0;
        sheet.pair(stage.name, countOf(stage), QFont::Bold);
        sheet.bar(0,
                  static_cast<double>(loses ? stage.ahead : stage.remaining) /
                      static_cast<double>(m_explanation.stages.front().remaining),
                  loses ? colors().muted : colors().accent);
    }
    for (const Exhibit& exhibit : m_explanation.exhibits) {
        sheet.skip(8);
        sheet.paragraph(exhibit.title.toUpper(), scaledFont(this, 12, QFont::DemiBold), colors().muted);
        sheet.skip(2);
        sheet.paragraph(exhibit.note, scaledFont(this, 13), colors().text);
        sheet.skip(6);
        sheet.network(exhibit.path);
        drawRows(sheet, exhibit.rows, scaledFont(this, 12));
    }
    return sheet.height();
}

} // namespace entree::ui
