#include "ui/report/hybrid_grid.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace entree::ui {
namespace {

enum Role : std::uint16_t { ExpressionRole = Qt::UserRole, RefusalRole, StrengthRole };

class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colors& c = colors();
        const QVariant strength = index.data(StrengthRole);
        const bool runs = index.data(RefusalRole).isNull();
        QColor fill = strength.isValid() ? c.bar : c.window;
        // Light enough that the text keeps its contrast.
        fill.setAlphaF(strength.isValid() ? 0.08F + 0.42F * strength.toFloat() : 1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(c.text, 2) : QPen(Qt::NoPen));
        painter->setBrush(runs ? QBrush(fill) : QBrush(c.border, Qt::BDiagPattern));
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 5, 5);
        painter->setPen(strength.isValid() ? c.text : c.muted);
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

HybridGrid::HybridGrid(QWidget* parent) : QTableWidget(parent)
{
    setObjectName(u"grid"_s);
    setAccessibleName(tr("Table IV: the hybrids"));
    setItemDelegate(new CellPainter(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const auto choose = [this](const QTableWidgetItem* item) {
        if (item->data(RefusalRole).isNull()) {
            emit tried(item->data(ExpressionRole).toString());
        } else {
            emit refused(item->data(RefusalRole).toString());
        }
    };
    connect(this, &QTableWidget::itemClicked, this, choose);
    connect(this, &QTableWidget::itemActivated, this, choose);
}

void HybridGrid::setReport(const Report& report)
{
    const Grid grid = tableFour(report);
    setRowCount(static_cast<int>(grid.pairs.size()));
    setColumnCount(static_cast<int>(grid.methods.size()));
    setVerticalHeaderLabels(grid.pairs);
    setHorizontalHeaderLabels(QStringList(grid.methods).replaceInStrings(u" "_s, u"\n"_s));
    const Table* overall = report.table(u"overall");
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const GridCell& cell = grid.cells[row][column];
            auto* item = new QTableWidgetItem(cell.runs ? tr("try") : tr("no"));
            item->setData(ExpressionRole, cell.expression);
            item->setData(RefusalRole, cell.runs ? QVariant() : cell.account);
            item->setData(Qt::AccessibleDescriptionRole, cell.expression);
            item->setToolTip(
                plainTip(cell.expression + u'\n' + QString(cell.account).replace(u". "_s, u".\n"_s)));
            if (cell.measured && overall != nullptr) {
                const Column& measure = overall->column(overall->chart.y);
                const QJsonValue value = cell.measured->value(measure.key);
                const double best = overall->rows.front()[measure.key].toDouble();
                const double worst = overall->rows.back()[measure.key].toDouble();
                item->setText(measure.format(value) +
                              (cell.measured->value(u"synergies").toInt() > 0 ? u" ★"_s : QString()));
                item->setData(StrengthRole, best == worst ? 1 : (value.toDouble() - worst) / (best - worst));
            }
            setItem(row, column, item);
        }
    }
}

} // namespace entree::ui
