#include "ui/library/log_tab.h"

#include "engine/conversation/phrases.h"
#include "engine/lecture/log_charts.h"
#include "ui/widgets/cities.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

namespace {

QString summaryOf(const LogTally& tally)
{
    if (tally.visits() == 0) {
        return LogTab::tr("There are no visits yet. Make one in Browse.");
    }
    const auto percent = [&](std::size_t part) {
        return QString::number(100.0 * static_cast<double>(part) / static_cast<double>(tally.visits()), 'f',
                               1);
    };
    return LogTab::tr("%1. %2% met a dead end, and %3% ended at one.")
        .arg(counted(tally.visits(), tr("1 visit"), tr("%1 visits")), percent(tally.stranded()),
             percent(tally.lost()));
}

} // namespace

LogTab::LogTab(OpenLibrary& library)
    : m_library(library),
      m_logs(makeChooser(u"logs"_s, tr("Which log"))),
      m_summary(makeParagraph({}, "muted", u"logSummary"_s))
{
    setFocusProxy(m_logs);
    m_logs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QHBoxLayout* top = makeRow({m_logs, m_summary}, 12);
    top->setStretch(1, 1);
    auto* charts = new QWidget;
    auto* grid = new QGridLayout(charts);
    grid->setContentsMargins({});
    for (int at = 0; ChartView * &chart : m_charts) {
        chart = new ChartView;
        grid->addWidget(chart, at / 2, at % 2);
        grid->setRowStretch(at / 2, 1);
        grid->setColumnStretch(at++ % 2, 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(makeScroller(charts, tr("Charts of the log")), 1);

    connect(m_logs, &QComboBox::activated, this, &LogTab::count);

    connect(&m_job, &BackgroundJob::failed, m_summary, &QLabel::setText);
    connect(&library, &OpenLibrary::visitsChanged, this, [this] {
        if (isVisible()) {
            listLogs();
        }
    });
}

void LogTab::showEvent(QShowEvent* /*event*/)
{
    listLogs();
}

/// Real and simulated visits are never in one chart.
void LogTab::listLogs()
{
    const Contents& contents = m_library.contents();
    const CityIndex busiest = defaultCity(contents);
    const QVariant chosen = m_logs->count() > 0
                                ? m_logs->currentData()
                                : QVariantList{busiest, contents.usualSource(busiest) == Source::Simulated};
    m_logs->clear();
    for (const CityIndex city : citiesInOrder(contents.catalog())) {
        const QString name = phrases::cityName(contents.catalog().cities()[city]);
        if (contents.visitsByCity[city].real > 0) {
            m_logs->addItem(name, QVariantList{city, false});
        }
        if (contents.visitsByCity[city].simulated > 0) {
            m_logs->addItem(tr("%1, simulated").arg(name), QVariantList{city, true});
        }
    }
    m_logs->setCurrentIndex(std::max(0, m_logs->findData(chosen)));
    count();
}

void LogTab::count()
{

    const QVariantList log = m_logs->currentData().toList();
    const VisitFilter filter{.origin =
                                 log.value(1).toBool() ? std::optional(Origin::Simulated) : std::nullopt,
                             .city = log.value(0).toUInt()};
    m_summary->setText(tr("Counting…"));
    m_job.start([this, filter, name = m_logs->currentText(), path = m_library.path()](const Job& job) {
        LogTally tally;
        Library library(path);
        library.read([&](auto&) {
            forEachVisit(library, readRestaurants(library).catalog(), filter, [&](const Visit& visit) {
                job.throwIfStopped();
                tally.add(visit);
            });
        });
        return [this, tally, name, tables = tally.tables()] {
            for (std::size_t at = 0; at < m_charts.size(); ++at) {
                m_charts[at]->setVisible(at < tables.size());
                if (at < tables.size()) {
                    m_charts[at]->setTable(tables[at], u"%1: %2"_s.arg(tables[at].title, name));
                }
            }
            m_summary->setText(summaryOf(tally));
        };
    });
}

} // namespace entree::ui
