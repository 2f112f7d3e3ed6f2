#include "ui/lecture/replay_view.h"

#include "engine/conversation/phrases.h"
#include "engine/lecture/cold_start.h"
#include "engine/lecture/replay.h"
#include "ui/library/visit_model.h"
#include "ui/widgets/parts.h"

#include <QRandomGenerator>

namespace entree::ui {
namespace {

QString verdictOn(const Replayed& step, const Catalog& catalog)
{
    if (step.answer.empty()) {
        return {};
    }
    if (step.logged.empty()) {
        return step.wasDeadEnd ? ReplayView::tr("That found nothing then. This recommender finds %1.")
                                     .arg(phrases::places(step.answer.size()))
                               : QString();
    }
    const auto found = std::ranges::find(step.answer, step.logged.front(), &Suggestion::restaurant);
    const QString name = catalog.nameOf(step.logged.front());
    return found == step.answer.end()
               ? ReplayView::tr("%1 is not among this recommender's answers.").arg(name)
           : !found->isScored ? ReplayView::tr("This recommender has no opinion of %1.").arg(name)
                              : ReplayView::tr("This recommender has %1 at number %2 of %3.")
                                    .arg(name, QString::number(found - step.answer.begin() + 1),
                                         QString::number(step.answer.size()));
}

} // namespace

ReplayView::ReplayView(OpenLibrary& library, Browser& browser)
    : m_library(library),
      m_browser(browser),
      m_title(makeLabel({}, "here", u"replayTitle"_s)),
      m_box(new RecommenderBox(u"replayer"_s, browser)),
      m_steps(new PlaceList(u"replaySteps"_s, tr("The steps of the visit"))),
      m_then(new PlaceList(u"then"_s, tr("What was shown then"))),
      m_now(new PlaceList(u"now"_s, tr("What this recommender would have shown"))),
      m_verdict(makeParagraph({}, "", u"replayVerdict"_s))
{
    setObjectName(u"replay"_s);
    setFocusProxy(m_steps);
    m_box->setExpression(defaultRecommender);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* another = makeButton(tr("Another visit"), u"anotherVisit"_s, "compact");
    QHBoxLayout* top = makeRow({m_title, another});
    top->setStretch(0, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->addLayout(top, 0, 0, 1, 3);
    grid->addWidget(makeLabel(tr("Steps: use ↑ and ↓").toUpper(), "section"), 1, 0);
    grid->addWidget(makeLabel(tr("Shown then").toUpper(), "section"), 1, 1);
    grid->addWidget(m_box, 1, 2);
    for (int column = 0; PlaceList * list : {m_steps, m_then, m_now}) {
        list->setSelectionMode(column == 0 ? QAbstractItemView::SingleSelection
                                           : QAbstractItemView::NoSelection);
        grid->addWidget(list, 2, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->addWidget(m_verdict, 3, 0, 1, 3);
    grid->addWidget(
        makeParagraph(tr("The recommender has learnt only from the visits before this one. A log of 1996 "
                         "tells only the main suggestion. Library > Visits replays any visit."),
                      "small"),
        4, 0, 1, 3);

    connect(another, &QPushButton::clicked, this, &ReplayView::drawAnother);
    connect(m_steps, &QListWidget::currentRowChanged, this, &ReplayView::present);
    connect(m_box, &RecommenderBox::chosen, this, &ReplayView::retrain);
    connect(&library, &OpenLibrary::visitsChanged, this, &ReplayView::forgetIfDeleted);
    connect(&library, &OpenLibrary::knowledgeChanged, this, &ReplayView::retrain);
    connect(&m_drawing, &BackgroundJob::failed, &library, &OpenLibrary::failed);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        m_waiting = message;
        present();
    });
}

void ReplayView::showEvent(QShowEvent* /*event*/)
{
    if (m_visit.events.empty()) {
        drawAnother();
    }
}

/// From the city's log: of some visits in a row, the one with the most critiques, short of a marathon.
void ReplayView::drawAnother()
{
    constexpr int few = 12;
    const CityIndex city = m_browser.city();
    const VisitCount count = m_library.contents().visitsByCity[city];
    const bool isSimulated = m_browser.source() != Source::Real;
    const int offset = QRandomGenerator::global()->bounded(
        std::max(1, static_cast<int>(isSimulated ? count.simulated : count.real) - few + 1));
    const auto worthOf = [](const Visit& visit) {
        return visit.events.empty()        ? -1
               : visit.events.size() > few ? 0
                                           : std::ranges::count_if(visit.events, isCritique, &Event::verb);
    };
    const VisitFilter filter{.origin = isSimulated ? std::optional(Origin::Simulated) : std::nullopt,
                             .city = city,
                             .newest = {{offset, few}}};
    m_drawing.start([this, filter, worthOf, guide = m_library.contents().snapshot.guide,
                     path = m_library.path()](const Job&) {
        Library library(path);
        Visit best;
        forEachVisit(library, guide->catalog(), filter,
                     [&](const Visit& visit) { best = worthOf(visit) > worthOf(best) ? visit : best; });
        return [this, best] { setVisit(best); };
    });
    m_drawing.settle();
}

void ReplayView::forgetIfDeleted()
{
    try {
        if (!m_visit.events.empty() && !hasVisit(m_library.library(), m_visit.key)) {
            setVisit({});
        }
    } catch (const Error& error) {
        emit m_library.failed(error.text());
    }
}

void ReplayView::setVisit(const Visit& visit)
{
    const Catalog& catalog = m_library.catalog();
    const QSignalBlocker blocker(m_steps);
    m_drawing.drop();
    m_visit = visit;
    std::vector<PlaceList::Row> rows;
    for (std::size_t at = 0; at < visit.events.size(); ++at) {
        const QString step = phrases::describe(catalog, visit.city, visit.events[at]);
        rows.push_back({step, isDeadEnd(visit, at) ? tr("dead end") : QString(), false, step});
    }
    m_title->setText(rows.empty()
                         ? QString()
                         : tr("A visit to %1 · %2").arg(catalog.cities()[visit.city].name, whenOf(visit)));
    m_steps->setRows(rows, tr("This city has no visit to replay. Make one in Browse."));
    m_steps->setCurrentRow(0);
    retrain();
}

void ReplayView::retrain()
{
    m_advisor.reset();
    m_waiting = m_visit.events.empty() ? QString() : tr("Training…");
    m_job.drop();
    if (!m_visit.events.empty()) {
        const Snapshot all = m_library.contents().snapshotOf(
            m_visit.origin == Origin::Simulated ? Source::Simulated : Source::Real);
        m_job.start([this, all, expression = m_box->expression(), city = m_visit.city,
                     started = m_visit.started](const Job& job) {
            return [this, advisor = std::make_shared<const Advisor>(before(all, city, started), expression,
                                                                    Job{job.stop})] {
                m_advisor = advisor;
                present();
            };
        });
    }
    present();
}

void ReplayView::present()
{
    if (!m_advisor || m_steps->currentRow() < 0) {
        m_then->setRows({});
        m_now->setRows({}, m_waiting);
        m_verdict->clear();
        return;
    }
    const Guide& guide = m_advisor->guide();
    const Replayed step = replay(*m_advisor, m_visit, m_steps->currentRow());
    const Places now = topOf(step.answer);
    std::vector<PlaceList::Row> rows = rowsOf(guide, now);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        rows[at].isMarked = std::ranges::count(step.logged, now[at]) > 0;
        rows[at].note = rows[at].isMarked ? tr("shown then") : QString();
    }
    const bool hadOtherKnowledge =
        !m_visit.knowledge.isEmpty() && m_visit.knowledge != guide.knowledge().digest;
    const QString note = hadOtherKnowledge ? tr("%1 This visit used other knowledge than is in use now: %2.")
                                                 .arg(step.note, m_visit.knowledge)
                                           : step.note;
    m_then->setRows(rowsOf(guide, step.logged),
                    step.wasDeadEnd ? tr("Nothing. A dead end.") : tr("The log does not say."));
    m_now->setRows(rows, step.answer.empty() ? (step.note.isEmpty() ? tr("Nothing. A dead end.") : step.note)
                                             : tr("No opinion. It has nothing to go on."));
    m_verdict->setText(
        (step.answer.empty() ? QString() : u"%1 %2"_s.arg(verdictOn(step, guide.catalog()), note)).trimmed());
}

} // namespace entree::ui
