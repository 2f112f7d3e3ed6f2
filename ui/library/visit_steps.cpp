#include "ui/library/visit_steps.h"

#include "engine/conversation/phrases.h"
#include "ui/widgets/parts.h"

#include <QDateTime>

namespace entree::ui {
namespace {

constexpr int screenColumn = 4;

QString ratingOf(const Visit& visit, const std::vector<bool>& standing, const Profile& profile,
                 std::size_t index)
{
    const Event& event = visit.events[index];
    if (!standing[index]) {
        return VisitSteps::tr("undone");
    }
    const std::optional<Action> action = actionOf(event.verb);
    const auto rating =
        std::ranges::find_if(profile, [&](const Rating& r) { return r.restaurant == event.restaurant; });
    if (!action || rating == profile.end()) {
        return {};
    }
    if (rating->action != action) {
        return VisitSteps::tr("replaced later");
    }
    return rating->value > 0 ? VisitSteps::tr("like") : VisitSteps::tr("dislike");
}

} // namespace

VisitSteps::VisitSteps(QWidget* parent) : QTreeWidget(parent)
{
    setObjectName(u"steps"_s);
    setAccessibleName(tr("The steps of the visit"));
    setRootIsDecorated(false);
    setHeaderLabels({tr("Time"), tr("Step"), tr("Counts as"), tr("Recommender"), tr("Then on screen")});
    setUniformRowHeights(true);
    useTextCells(this);
}

void VisitSteps::setVisit(const Catalog& catalog, const Visit& visit)
{
    clear();
    const std::vector<bool> standing = standingEvents(visit.events);
    const Profile profile = profileOf(sessionOf(visit).steps);
    for (std::size_t i = 0; i < visit.events.size(); ++i) {
        const Event& event = visit.events[i];
        QStringList screen;
        for (const RestaurantIndex restaurant : event.screen) {
            screen << catalog.nameOf(restaurant);
        }
        const QString time =
            event.time ? dateTimeOf(*event.time).toLocalTime().toString(u"HH:mm:ss") : QString();
        const QString step = phrases::describe(catalog, visit.city, event);
        auto* row = new QTreeWidgetItem(
            this, {time, event.deadEnd ? tr("%1 (found nothing)").arg(step) : step,
                   ratingOf(visit, standing, profile, i), event.recommender, screen.join(u", ")});
        row->setToolTip(screenColumn, plainTip(screen.join(u'\n')));
    }
    for (int column = 0; column < screenColumn; ++column) {
        resizeColumnToContents(column);
    }
}

} // namespace entree::ui
