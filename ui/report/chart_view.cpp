#include "ui/report/chart_view.h"

#include "engine/base/files.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QSvgGenerator>

#include <qcustomplot.h>

namespace entree::ui {
namespace {

constexpr int barPitch = 20;
constexpr qsizetype mostBarsInSight = 10;

struct Look {
    const Colors& colors;
    QFont font;
    double zoom;
};

double valueIn(const QJsonObject& row, const Column& column, const QString& key)
{
    return row[key].toDouble() * (column.isPercent ? 100 : 1);
}

QString labelOf(const Column& column)
{
    return column.isPercent ? column.title + u" (%)"_s : column.title;
}

void addIntervals(QCPAbstractPlottable* over, const Table& table, const QPen& pen)
{
    const Column& y = table.column(table.chart.y);
    if (!table.rows.front().contains(table.chart.low())) {
        return;
    }
    auto* intervals = new QCPErrorBars(over->keyAxis(), over->valueAxis());
    intervals->removeFromLegend();
    intervals->setDataPlottable(over);
    intervals->setSymbolGap(0);
    intervals->setPen(pen);
    for (const QJsonObject& row : table.rows) {
        const double value = valueIn(row, y, y.key);
        const bool hasEnds = row.contains(table.chart.low());
        intervals->addData(hasEnds ? value - valueIn(row, y, table.chart.low()) : 0,
                           hasEnds ? valueIn(row, y, table.chart.high()) - value : 0);
    }
}

/// Lying down, since the names are long.
void drawBars(QCustomPlot& plot, const Table& table, const Look& look)
{
    const Column& y = table.column(table.chart.y);
    auto* bars = new QCPBars(plot.yAxis, plot.xAxis);
    bars->setPen(Qt::NoPen);
    bars->setBrush(look.colors.bar);
    // Or one or two bars would fill the chart.
    bars->setWidth(std::min(0.75, 0.15 * static_cast<double>(table.rows.size())));
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (int position = 0; const QJsonObject& row : table.rows) {
        names->addTick(++position, row[table.chart.x].toString());
        bars->addData(position, valueIn(row, y, y.key));
    }
    addIntervals(bars, table, QPen(look.colors.text, look.zoom));
    plot.rescaleAxes();
    plot.yAxis->setTicker(names);
    plot.yAxis->setRange(0.3, static_cast<double>(table.rows.size()) + 0.7);
    plot.xAxis->setRange(0, plot.xAxis->range().upper * 1.05);
    plot.xAxis->setLabel(table.rows.front().contains(table.chart.low())
                             ? ChartView::tr("%1, with 95% intervals").arg(labelOf(y))
                             : labelOf(y));
    // A long chart scrolls, and its foot is then out of sight.
    if (table.rows.size() > mostBarsInSight) {
        plot.xAxis2->setRange(plot.xAxis->range());
        plot.xAxis2->setLabel(plot.xAxis->label());
        plot.xAxis2->setVisible(true);
    }
}

/// Only some of the bars are named, since there may be a hundred.
void drawHistogram(QCustomPlot& plot, const Table& table, const Look& look)
{
    constexpr qsizetype lettersAcross = 40;
    const Column& y = table.column(table.chart.y);
    auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
    bars->setPen(Qt::NoPen);
    bars->setBrush(look.colors.bar);
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const qsizetype stride =
        1 + table.rows.size() * (table.rows.front()[table.chart.x].toString().size() + 1) / lettersAcross;
    for (int position = 0; const QJsonObject& row : table.rows) {
        if (position % stride == 0) {
            names->addTick(position, row[table.chart.x].toString());
        }
        bars->addData(position++, valueIn(row, y, y.key));
    }
    plot.rescaleAxes();
    plot.xAxis->setTicker(names);
    plot.xAxis->setRange(-1, static_cast<double>(table.rows.size()));
    plot.yAxis->setRange(0, plot.yAxis->range().upper * 1.05);
    plot.xAxis->setLabel(table.column(table.chart.x).title);
    plot.yAxis->setLabel(labelOf(y));
}

/// Each line has a colour and a marker of its own. The colours are Okabe and Ito's, which colour-blind people
/// can tell apart.
void drawLines(QCustomPlot& plot, const Table& table, const QStringList& series, const Look& look)
{
    using Style = QCPScatterStyle;
    const std::array<QColor, 8> colors{0xd55e00, 0x0072b2, 0x009e73,         0xcc79a7,
                                       0xe69f00, 0x56b4e9, look.colors.text, 0x8c7f6b};
    const std::array shapes{Style::ssDisc,  Style::ssSquare, Style::ssTriangle,         Style::ssDiamond,
                            Style::ssCross, Style::ssCircle, Style::ssTriangleInverted, Style::ssPlus};
    const Column& x = table.column(table.chart.x);
    const Column& y = table.column(table.chart.y);
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    for (std::size_t index = 0; const QString& name : series) {
        Table line = table.where(table.chart.series, {name});
        std::ranges::sort(line.rows, {}, [&](const QJsonObject& row) { return row[x.key].toDouble(); });
        QCPGraph* graph = plot.addGraph();
        graph->setName(name);
        graph->setPen(QPen(colors.at(index), 1.6 * look.zoom));
        graph->setScatterStyle(Style(shapes.at(index), 7 * look.zoom));
        for (const QJsonObject& row : line.rows) {
            graph->addData(valueIn(row, x, x.key), valueIn(row, y, y.key));
            ticks->addTick(valueIn(row, x, x.key), x.format(row[x.key]));
        }
        addIntervals(graph, line, QPen(colors.at(index++), look.zoom));
    }
    plot.rescaleAxes();
    if (!x.isPercent) {
        plot.xAxis->setTicker(ticks);
    }
    plot.xAxis->scaleRange(1.06);
    plot.yAxis->scaleRange(1.08);
    plot.xAxis->setLabel(labelOf(x));
    plot.yAxis->setLabel(labelOf(y));
}

/// As many as there are colours: the highest lines, in the table's order.
QStringList bestSeries(const Table& table, QStringList names)
{
    constexpr qsizetype most = 8;
    QHash<QString, double> heights;
    for (const QJsonObject& row : table.rows) {
        heights[row[table.chart.series].toString()] += row[table.chart.y].toDouble();
    }
    QStringList best = names;
    std::ranges::stable_sort(best, std::greater(), [&](const QString& name) { return heights.value(name); });
    names.removeIf(
        [&](const QString& name) { return best.indexOf(name) >= most || !heights.contains(name); });
    return names;
}

void dress(QCustomPlot& plot, const Chart& chart, const Look& look)
{
    const bool hasLines = !chart.series.isEmpty();
    const Colors& c = look.colors;
    for (QCPAxis* axis : {plot.xAxis, plot.xAxis2, plot.yAxis}) {
        axis->setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis->setLabel({});
        axis->setLabelFont(look.font);
        axis->setLabelColor(c.muted);
        axis->setTickLabelFont(look.font);
        axis->setTickLabelColor(c.text);
        axis->setBasePen(c.outline);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTickPen(Qt::NoPen);
        axis->grid()->setPen(c.border);
        axis->grid()->setZeroLinePen(c.outline);
    }
    plot.xAxis2->setVisible(false);
    plot.yAxis->setRangeReversed(!hasLines && !chart.isUpright);
    plot.yAxis->grid()->setVisible(hasLines || chart.isUpright);
    plot.legend->setVisible(hasLines);
    plot.legend->setFont(look.font);
    plot.legend->setTextColor(c.text);
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->layout()->setMaximumSize(hasLines ? QWIDGETSIZE_MAX : 1, QWIDGETSIZE_MAX);
}

} // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot)
{
    setObjectName(u"chart"_s);
    setLayout(makeRow({m_plot}));
    m_plot->setFocusPolicy(Qt::NoFocus);
    QCPLayoutGrid* page = m_plot->plotLayout();
    page->insertRow(0);
    page->addElement(0, 0, new QCPTextElement(m_plot));
    // The legend stands beside the lines, not on them.
    auto* side = new QCPLayoutGrid;
    page->addElement(1, 1, side);
    side->addElement(0, 0, m_plot->legend);
    side->addElement(1, 0, new QCPLayoutElement(m_plot));
    side->setRowStretchFactor(0, 0.001);
    page->setColumnStretchFactor(1, 0.001);
}

void ChartView::setTable(const Table& table, const QString& title, const QStringList& featured)
{
    m_table = table;
    m_title = title;
    m_featured = featured;
    setAccessibleName(tr("Chart: %1").arg(title));
    draw(false);
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange && !m_table.rows.isEmpty()) {
        QMetaObject::invokeMethod(this, [this] { draw(false); }, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

void ChartView::draw(bool forPaper)
{
    m_plot->clearPlottables();
    if (m_table.rows.isEmpty() || !m_table.chart.exists()) {
        return;
    }
    const Look look{forPaper ? lightColors() : colors(), scaledFont(this, 12), scaled(this, 100) / 100.0};
    const bool hasLines = !m_table.chart.series.isEmpty();
    m_plot->setBackground(forPaper ? QColor(Qt::white) : look.colors.surface);
    dress(*m_plot, m_table.chart, look);
    QString title = m_title;
    if (hasLines) {
        const QStringList all = m_table.valuesOf(m_table.chart.series);
        const QStringList shown = bestSeries(m_table, m_featured.size() > 1 ? m_featured : all);
        drawLines(*m_plot, m_table, shown, look);
        title +=
            shown.size() < all.size() ? tr(" (%1 of %2 lines)").arg(shown.size()).arg(all.size()) : QString();
    } else if (m_table.chart.isUpright) {
        drawHistogram(*m_plot, m_table, look);
    } else {
        drawBars(*m_plot, m_table, look);
    }
    auto* heading = qobject_cast<QCPTextElement*>(m_plot->plotLayout()->element(0, 0));
    heading->setText(title);
    heading->setFont(scaledFont(this, 13, QFont::DemiBold));
    heading->setTextColor(look.colors.text);
    setMinimumHeight(scaled(this, hasLines || m_table.chart.isUpright
                                      ? 220
                                      : 90.0 + barPitch * static_cast<double>(m_table.rows.size())));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::save(const QString& path)
{
    const QSize size(scaled(this, 760),
                     std::max(minimumHeight(), m_table.chart.series.isEmpty() ? 0 : scaled(this, 440)));
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != u"svg" && suffix != u"png" && suffix != u"pdf") {
        throw Error(tr("A chart is saved as .svg, .png or .pdf."), path);
    }
    draw(true);
    const auto restore = qScopeGuard([this] { draw(false); });
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice& device) {
        QCPPainter painter(&device);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        m_plot->toPainter(&painter, size.width(), size.height());
    };
    if (suffix == u"png") {
        m_plot->toPixmap(size.width(), size.height(), 2).save(&buffer, "PNG");
    } else if (suffix == u"svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        paintOn(svg);
    } else {
        constexpr int pointsPerInch = 72;
        QPdfWriter pdf(&buffer);
        pdf.setResolution(pointsPerInch);
        pdf.setPageSize(QPageSize(size, QString(), QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf);
    }
    writeFile(path, buffer.data());
}

} // namespace entree::ui
