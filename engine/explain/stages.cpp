#include "engine/explain/stages.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"
#include "engine/conversation/place_phrases.h"
#include "engine/explain/wording.h"

namespace entree {
namespace {

QString nameOf(const Exceeds& constraint, const Guide& /*guide*/, const Page& /*page*/)
{
    return capitalised(phrases::comparative(constraint.scale));
}

QString nameOf(const ServesAny& constraint, const Guide& guide, const Page& page)
{
    return page.asked.criteria.contains(Wish::Cuisine)  ? guide.network().nameOf(constraint.cuisines.front())
           : page.asked.reach == Reach::RelatedCuisines ? tr("A related cuisine")
                                                        : tr("Share a cuisine");
}

QString nameOf(const HasAny& constraint, const Guide& guide, const Page& /*page*/)
{
    QStringList labels;
    for (const FeatureIndex feature : constraint.features) {
        labels << guide.catalog().features()[feature].label;
    }
    return labels.join(tr(" or "));
}

QString nameOf(const Costs& constraint, const Guide& guide, const Page& page)
{
    return capitalised(phrases::priceRange(guide.catalog().cities()[page.request().city], constraint.level));
}

QString nameOf(const Within& constraint, const Guide& /*guide*/, const Page& /*page*/)
{
    return std::isinf(constraint.reach) ? tr("With a position")
                                        : tr("Within %1").arg(phrases::distance(constraint.reach));
}

QString nameOf(const OpenAt& constraint, const Guide& guide, const Page& /*page*/)
{
    return labelOf(guide.catalog(), constraint);
}

class Accountant {
public:
    Accountant(const Advisor& advisor, const Page& page, RestaurantIndex subject)
        : m_advisor(advisor), m_page(page), m_subject(subject)
    {
    }

    Account run()
    {
        addFilters();
        if (m_account.hasLost()) {
            return m_account;
        }
        const Advisor::Reasons reasons = m_advisor.explain(m_page.context, m_subject);
        const TraceNode* root = reasons.trace.nodes.empty() ? nullptr : &reasons.trace.nodes.front();
        Funnel::Stage byScore = reasons.order.stages.front();
        byScore.name = reasons.isScored ? m_advisor.expression() : u"unscored"_s;
        if (root != nullptr && reasons.isScored) {
            // With a weight of 0 or 1, one part answers alone.
            const bool isOnePart = byScore.name.startsWith(u"weighted") && root->recommender != u"weighted";
            byScore.name = isOnePart ? root->recommender : byScore.name;
            addPart(*root, byScore, true);
        } else {
            add(byScore);
        }
        for (const Funnel::Stage& stage : std::span(reasons.order.stages).subspan(1)) {
            addIfItNarrows(stage);
        }
        return m_account;
    }

private:
    bool isSettled() const { return m_account.hasLost() || m_account.stages.back().remaining <= 1; }

    void addFilters()
    {
        const Guide& guide = m_advisor.guide();
        const Request& request = m_page.request();
        std::size_t left = guide.catalog().restaurantsIn(request.city).size();
        m_account.stages.push_back({Stage::Kind::City,
                                    {},
                                    tr("Restaurants in %1").arg(guide.catalog().cities()[request.city].name),
                                    left});
        const auto filter = [&](const QString& key, const QString& name, std::size_t remaining, bool passes) {
            if (!m_account.hasLost() &&
                (std::exchange(left, remaining) > remaining || key.isEmpty() || !passes)) {
                m_account.stages.push_back(
                    {Stage::Kind::Filter, key, name, remaining, passes ? 0 : remaining, !passes});
            }
        };
        filter(u"gone"_s, tr("Still there"), left, !guide.catalog().restaurants()[m_subject].isGone);
        Request soFar{.city = request.city};
        for (const Constraint& constraint : request.constraints) {
            soFar.constraints.push_back(constraint);
            filter({}, std::visit([&](const auto& kind) { return nameOf(kind, guide, m_page); }, constraint),
                   countCandidates(guide, soFar), meets(guide.describe(m_subject), constraint));
        }
        if (request.source) {
            filter(u"source"_s, tr("Other than %1").arg(guide.catalog().nameOf(*request.source)),
                   countCandidates(guide, request), m_subject != request.source);
        }
        if (guide.sieveOf(request.city) != nullptr) {
            const std::vector<RestaurantIndex> kept = m_advisor.candidatesOf(m_page.context);
            filter(u"nearest"_s, tr("The best fitting few"), kept.size(),
                   std::ranges::binary_search(kept, m_subject));
        }
    }

    void add(const Funnel::Stage& stage)
    {
        if (!isSettled()) {
            m_account.stages.push_back(
                {Stage::Kind::Order, stage.name, wordingOf(stage.name).name, stage.remaining, stage.ahead});
        }
    }

    void addIfItNarrows(const Funnel::Stage& stage)
    {
        if (stage.remaining < m_account.stages.back().remaining) {
            add(stage);
        }
    }

    /// `whole` is what the part's scores come to. `seesAll` if its own funnel began with the same places.
    void addPart(const TraceNode& node, Funnel::Stage whole, bool seesAll)
    {
        const auto* funnel = std::get_if<Funnel>(&node.evidence);
        if (node.recommender == u"switch" && !node.children.empty()) {
            whole.name = std::get<Choice>(node.evidence).chosen;
            m_account.evidence.push_back({node.recommender, node.evidence});
            addPart(node.children.front(), whole, seesAll);
        } else if (funnel == nullptr || !seesAll) {
            add(whole);
            keep(node);
        } else if (node.recommender == u"cascade") {
            addPart(node.children.front(), funnel->stages[0], true);
            if (!isSettled() && node.children.size() > 1) {
                addPart(node.children.back(), funnel->stages[1], false);
            } else {
                add(funnel->stages[1]);
            }
        } else {
            addMetrics(node, *funnel);
        }
    }

    /// `guided` has many stages that seldom matter, and `kb` has few that all do.
    void addMetrics(const TraceNode& node, const Funnel& funnel)
    {
        const bool isGuided = node.recommender == u"guided";
        for (const Funnel::Stage& stage : funnel.stages) {
            isGuided ? addIfItNarrows(stage) : add(stage);
        }
        for (const TraceNode& child : node.children) {
            if (&child == &node.children.front() ||
                std::ranges::count(m_account.stages, child.recommender, &Stage::key) > 0) {
                keep(child);
            }
        }
    }

    void keep(const TraceNode& node)
    {
        if (!std::holds_alternative<Funnel>(node.evidence)) {
            m_account.evidence.push_back({node.recommender, node.evidence});
        }
        for (const TraceNode& child : node.children) {
            keep(child);
        }
    }

    const Advisor& m_advisor;
    const Page& m_page;
    RestaurantIndex m_subject;
    Account m_account;
};

} // namespace

Account accountOf(const Advisor& advisor, const Page& page, RestaurantIndex subject)
{
    return Accountant(advisor, page, subject).run();
}

} // namespace entree
