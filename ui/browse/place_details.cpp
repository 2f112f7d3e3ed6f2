#include "ui/browse/place_details.h"

#include "engine/conversation/place_phrases.h"
#include "engine/conversation/whereabouts.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

PlaceDetails::PlaceDetails(QWidget* parent)
    : QWidget(parent),
      m_address(makeLabel({}, "muted", u"address"_s)),
      m_hours(makeLabel({}, "muted", u"hours"_s)),
      m_website(new Link(tr("Website"), u"website"_s)),
      m_map(new Link(tr("Map"), u"map"_s))
{
    // A long text is cut, so that the buttons below never move.
    for (QLabel* label : {m_address, m_hours}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
    }
    for (Link* link : {m_website, m_map}) {
        QSizePolicy policy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(true);
        link->setSizePolicy(policy);
    }
    auto* lines = new QVBoxLayout;
    lines->setSpacing(1);
    lines->addWidget(m_address);
    lines->addWidget(m_hours);
    QHBoxLayout* row = makeRow({m_website, m_map});
    row->insertLayout(0, lines, 1);
    row->setContentsMargins(0, 4, 0, 0);
    setLayout(row);
}

void PlaceDetails::setPlace(const Guide& guide, RestaurantIndex place)
{
    const Restaurant& restaurant = guide.catalog().restaurants()[place];
    const Details& details = restaurant.details;
    const auto show = [](QLabel* label, QStringList parts) {
        parts.removeAll(QString());
        label->setText(parts.join(u" · "));
        label->setToolTip(plainTip(parts.join(u'\n').replace(u"; "_s, u"\n"_s)));
    };
    const QString address = phrases::address(details);
    show(m_address, {address.isEmpty() ? tr("Address unknown") : address, details.phone});
    show(m_hours, {restaurant.isGone ? tr("This place is gone")
                   : !guide.describe(place).hours && !details.hours.isEmpty()
                       ? tr("Hours, as listed")
                       : phrases::openness(guide.describe(place), weekMinuteOf(QDateTime::currentDateTime())),
                   details.hours.simplified()});
    m_website->setAddress(webAddress(details.website));
    m_map->setAddress(details.position ? mapAddress(*details.position) : QUrl());
    setVisible(guide.catalog().cityOf(place).isOwn() || details != Details() || restaurant.isGone);
}

} // namespace entree::ui
