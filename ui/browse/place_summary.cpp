#include "ui/browse/place_summary.h"

#include "engine/conversation/offers.h"
#include "engine/conversation/phrases.h"
#include "ui/widgets/headline.h"
#include "ui/widgets/parts.h"

namespace entree::ui {
namespace {

using Tone = Chip::Tone;

std::vector<Chip> essentials(const Guide& guide, RestaurantIndex place, const Difference& difference)
{
    std::vector<Chip> chips;
    for (const QString& cuisine : guide.cuisineNames(place)) {
        chips.push_back({cuisine, Tone::Accent});
    }
    if (chips.empty()) {
        chips.push_back({phrases::cuisines(guide, place)});
    }
    const QString price = phrases::price(guide.catalog(), place);
    const Restaurant& facts = guide.catalog().restaurants()[place];
    if (difference.priceChange < 0) {
        chips.push_back({u"↓ "_s + price, Tone::Gain});
    } else if (facts.price || guide.abilitiesOf(facts.city).has(Scale::Cheaper)) {
        chips.push_back({difference.priceChange > 0 ? u"↑ "_s + price : price});
    }
    if (facts.quality.overall) {
        chips.push_back({u"★ "_s + facts.quality.verdict});
    }
    for (const QString& cuisine : difference.lostCuisines) {
        chips.push_back({PlaceSummary::tr("loses %1").arg(cuisine), Tone::Loss});
    }
    return chips;
}

std::vector<Chip> features(const Guide& guide, RestaurantIndex place, const Difference& difference)
{
    std::vector<Chip> chips;
    for (const QString& label : difference.gainedFeatures) {
        chips.push_back({u"+ "_s + label});
    }
    for (const QString& label : guide.featureLabels(place)) {
        if (!difference.gainedFeatures.contains(label)) {
            chips.push_back({label});
        }
    }
    // Beside the gains, so that a long list of features cannot crowd it out.
    if (const QStringList& lost = difference.lostFeatures; !lost.isEmpty()) {
        const QString all = PlaceSummary::tr("loses %1").arg(lost.join(u", "));
        const QString brief =
            PlaceSummary::tr("loses %1 and %2 more").arg(lost.front(), QString::number(lost.size() - 1));
        chips.insert(chips.begin() + difference.gainedFeatures.size(),
                     {lost.size() > 2 ? brief : all, Tone::Loss, all});
    }
    return chips;
}

} // namespace

PlaceSummary::PlaceSummary(int featureRows, QWidget* parent)
    : QWidget(parent),
      m_name(new Headline(u"placeName"_s)),
      m_essentials(new Chips(1, u"essentials"_s)),
      m_features(new Chips(featureRows, u"features"_s)),
      m_grades(new GradeBars),
      m_plot(new PlacePlot),
      m_details(new PlaceDetails)
{
    auto* left = new QVBoxLayout;
    left->setSpacing(6);
    left->addWidget(m_name);
    left->addWidget(m_essentials);
    left->addWidget(m_features);
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(24);
    row->addLayout(left, 1);
    row->addWidget(m_grades, 0, Qt::AlignVCenter);
    row->addWidget(m_plot, 0, Qt::AlignVCenter);
    m_plot->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_details);
}

void PlaceSummary::setPlace(const Guide& guide, RestaurantIndex place, std::optional<RestaurantIndex> before)
{
    const Difference difference = differenceOf(guide, place, before);
    const std::vector<Restaurant>& restaurants = guide.catalog().restaurants();
    m_name->setText(guide.catalog().nameOf(place));
    m_essentials->setChips(essentials(guide, place, difference));
    m_features->setChips(features(guide, place, difference));
    m_grades->setGrades(restaurants[place].quality, restaurants[before.value_or(place)].quality);
    m_grades->setVisible(!guide.catalog().cityOf(place).isOwn() && !restaurants[place].quality.overall);
    m_details->setPlace(guide, place);
}

void PlaceSummary::setPage(const Guide& guide, const Page& page)
{
    setPlace(guide, page.main(), page.before);
    const bool hasPlot = guide.abilitiesOf(page.request().city).hasPositions && m_grades->isHidden();
    m_plot->setVisible(hasPlot);
    if (hasPlot) {
        m_plot->setPage(guide, page);
    }
}

} // namespace entree::ui
