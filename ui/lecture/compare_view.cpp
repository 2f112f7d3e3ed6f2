#include "ui/lecture/compare_view.h"

#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "engine/lecture/cold_start.h"
#include "ui/browse/screen.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

CompareView::CompareView(Browser& browser)
    : m_browser(browser),
      m_like(makeField(u"compareLike"_s, tr("Start from a restaurant"))),
      m_back(makeButton(u"←"_s, u"compareBack"_s, "compact")),
      m_asked(makeLabel({}, "here", u"compareAsked"_s)),
      m_subject(makeLabel({}, "muted", u"compareSubject"_s)),
      m_share(new QSlider(Qt::Horizontal)),
      m_learnt(makeLabel({}, "", u"learnt"_s))
{
    setObjectName(u"compare"_s);
    setFocusPolicy(Qt::ClickFocus);
    m_share->setObjectName(u"share"_s);
    m_share->setAccessibleName(tr("How much of the log they may learn from"));
    m_share->setRange(0, 100);
    m_share->setValue(100);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRequests());
    layout->addLayout(makeColumns(), 1);
    layout->addWidget(m_learnt);
    layout->addLayout(
        makeRow({makeLabel(tr("No log"), "muted"), m_share, makeLabel(tr("All of it"), "muted")}));

    connect(m_share, &QSlider::valueChanged, this, &CompareView::retrain);
    connect(&m_comparison, &Comparison::changed, this, &CompareView::present);
    connect(&browser, &Browser::snapshotChanged, this, [this] {
        if (isVisible()) {
            retrain();
        }
    });
}

QLayout* CompareView::makeRequests()
{
    m_back->setAccessibleName(tr("Back"));
    bindKey(m_back, keyOf(Verb::Back));
    for (QLabel* label : {m_asked, m_subject}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_subject->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHBoxLayout* first = makeRow({m_back, m_asked, m_like});
    first->setStretch(1, 3);
    first->setStretch(2, 1);
    QHBoxLayout* second = makeRow({m_subject}, 6);
    second->setStretch(0, 1);
    for (const Scale scale : originalScales) {
        QPushButton* button = makeButton(phrases::label(verbOf(scale)), scaleNames[scale], "compact");
        bindKey(button, keyOf(verbOf(scale)));
        second->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, scale] {
            m_requests.push_back({verbOf(scale), m_next});
            present();
        });
    }
    connect(m_like, &QLineEdit::returnPressed, this, &CompareView::startFromTyped);
    connect(m_back, &QPushButton::clicked, this, [this] {
        m_requests.pop_back();
        present();
    });
    auto* both = new QVBoxLayout;
    both->addLayout(first);
    both->addLayout(second);
    return both;
}

QLayout* CompareView::makeColumns()
{
    QHBoxLayout* row = makeRow({}, 12);
    for (const QString& expression : {u"kb"_s, u"cfh"_s, u"entreec"_s}) {
        const QString number = QString::number(m_columns.size() + 1);
        const Column& column = m_columns.emplace_back(
            Column{new RecommenderBox(u"entrant"_s + number, m_browser, m_columns.size() == 2),
                   new PlaceList(u"answers"_s + number, tr("The suggestions of recommender %1").arg(number)),
                   makeParagraph({}, "small", u"footer"_s + number)});
        column.box->setExpression(expression);
        column.list->setSelectionMode(QAbstractItemView::NoSelection);
        auto* layout = new QVBoxLayout;
        layout->addWidget(column.box);
        layout->addWidget(column.list, 1);
        layout->addWidget(column.footer);
        row->addLayout(layout, 1);
        connect(column.box, &RecommenderBox::chosen, this, &CompareView::retrain);
        connect(column.list, &QListWidget::activated, this,
                [this, at = m_columns.size() - 1](const QModelIndex& index) {
                    m_requests = {{Verb::Entry, m_columns[at].places[index.row()]}};
                    present();
                });
    }
    return row;
}

void CompareView::showEvent(QShowEvent* /*event*/)
{
    retrain();
}

void CompareView::stage(const Walk::Step& step)
{
    const Conversation walked =
        play(std::make_shared<Advisor>(m_browser.snapshot(), u"kb"_s), m_browser.city(), step.moves);
    for (qsizetype at = 0; Column & column : m_columns) {
        column.box->setExpression(step.recommenders.value(at++));
    }
    m_share->setValue(step.share);
    retrain();
    m_requests = {{Verb::Entry, step.moves.front().restaurant}};
    for (const Event& event : walked.events()) {
        if (isCritique(event.verb)) {
            m_requests.push_back({event.verb, event.restaurant});
        }
    }
    present();
}

void CompareView::startFromTyped()
{
    try {
        const Contents& contents = m_browser.contents();
        m_requests = {{Verb::Entry, resolveRestaurant(contents.catalog(), *contents.names, m_like->text(),
                                                      m_browser.city())}};
        m_like->clear();
        setFocus();
        present();
    } catch (const Error& error) {
        emit m_browser.refused(error.text());
    }
}

void CompareView::retrain()
{
    const Snapshot& snapshot = m_browser.snapshot();
    if (m_requests.empty() || m_wish.city != m_browser.city()) {
        m_requests = {{Verb::Entry, bundled::startIn(snapshot.guide->catalog(), m_browser.city())}};
    }
    if (m_wish.snapshot.ratings != snapshot.ratings || m_wish.city != m_browser.city()) {
        m_profiles = profilesIn(snapshot, m_browser.city());
    }
    m_wish = {snapshot, m_browser.city(), countAt(m_share->value() / 100.0, m_profiles)};
    for (const Column& column : m_columns) {
        if (!column.box->expression().isEmpty()) {
            m_wish.expressions << column.box->expression();
        }
    }
    m_comparison.train(m_wish);
}

void CompareView::present()
{
    const Comparison::Wish& trained = m_comparison.trained();
    const bool isUsable = trained.snapshot.guide == m_wish.snapshot.guide && trained.city == m_wish.city;
    for (std::size_t at = 0; at < m_columns.size(); ++at) {
        const QString& expression = m_columns[at].box->expression();
        const bool isReady = isUsable && trained.expressions.value(static_cast<qsizetype>(at)) == expression;
        presentColumn(at, expression.isEmpty() ? Comparison::Entrant{}
                          : isReady            ? m_comparison.entrants()[at]
                                               : Comparison::Entrant{nullptr, tr("Training…")});
    }
    const auto number = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    const QString pattern =
        m_browser.source() == Source::Real
            ? tr("They have learnt from the first %1 of %2 visits.%3")
            : tr("They have learnt from the first %1 of %2 visits of the simulated log.%3");
    m_learnt->setText(pattern.arg(number(isUsable ? trained.count : m_wish.count), number(m_profiles),
                                  m_comparison.isTraining() ? tr(" Training…") : QString()));
    presentRequests();
}

void CompareView::presentColumn(std::size_t at, const Comparison::Entrant& entrant)
{
    Column& column = m_columns[at];
    Page page;
    for (const Move& request : entrant.advisor ? std::span(m_requests) : std::span<Move>()) {
        page = answer(*entrant.advisor, m_wish.city, request, page.context);
    }
    column.places = topOf(page.list);
    const auto scored = static_cast<std::size_t>(std::ranges::count(page.list, true, &Suggestion::isScored));
    column.list->setRows(rowsOf(*m_wish.snapshot.guide, column.places,
                                at == 0 ? nullptr : &m_columns.front().places, tr("not in the first")),
                         !entrant.advisor    ? entrant.failure
                         : page.list.empty() ? tr("Nothing answers that.")
                                             : tr("No opinion. It has nothing to go on."));
    column.footer->setText(
        entrant.advisor
            ? tr("It has an opinion of %1 of the %2.").arg(scored).arg(phrases::places(page.list.size()))
            : QString());
}

/// The next critique is of the first suggestion that there is, or else of the same place again.
void CompareView::presentRequests()
{
    const Catalog& catalog = m_wish.snapshot.guide->catalog();
    QStringList steps;
    for (const Move& request : std::span(m_requests).last(std::min<std::size_t>(3, m_requests.size()))) {
        steps << phrases::describe(catalog, m_wish.city, {request.verb, request.restaurant});
    }
    m_asked->setText(steps.join(u"  ›  "));
    m_back->setEnabled(m_requests.size() > 1);
    const auto leader =
        std::ranges::find_if(m_columns, [](const Column& column) { return !column.places.empty(); });
    m_next = leader != m_columns.end() ? leader->places.front() : *m_requests.back().restaurant;
    m_subject->setText(tr("Say of %1:").arg(catalog.nameOf(m_next)));
}

} // namespace entree::ui
