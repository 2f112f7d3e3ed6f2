#include "engine/conversation/whereabouts.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace entree {

QString landmarkTyped(const Guide& guide, const NameIndex& names, CityIndex city, const QString& text)
{
    if (const std::optional<Position> position = Position::in(text)) {
        return position->text();
    }
    if (text.contains(u"://")) {
        throw Error(
            tr("That link has no coordinates in it. Open it in a browser, and copy the long address."));
    }
    const Catalog& catalog = guide.catalog();
    const RestaurantIndex place = resolveRestaurant(catalog, names, text, city, /*onlyThere*/ true);
    if (!guide.describe(place).point) {
        throw Error(tr("We do not know where %1 is. Give coordinates, or paste a map link.")
                        .arg(catalog.nameOf(place)));
    }
    return catalog.idOf(place);
}

QString landmarkOf(const Page& page)
{
    QString landmark;
    for (const Remark& remark : page.context.recall.remarks) {
        landmark = remark.topic == decltype(remark.topic)(Wish::Near) ? remark.value : landmark;
    }
    return landmark;
}

std::optional<Position> landmarkPosition(const Guide& guide, const Page& page)
{
    const QString landmark = landmarkOf(page);
    return landmark.isEmpty() ? std::nullopt : findPosition(guide.catalog(), landmark);
}

QUrl webAddress(const QString& text)
{
    static const QRegularExpression scheme(uR"(^[A-Za-z][A-Za-z0-9+-]*:)"_s);
    const QString first = text.section(u';', 0, 0).trimmed();
    const QUrl url(first.contains(scheme) ? first : u"https://"_s + first);
    const bool isWeb = url.isValid() && (url.scheme() == u"http" || url.scheme() == u"https") &&
                       url.host().contains(u'.') && url.userInfo().isEmpty();
    return isWeb ? url : QUrl();
}

QUrl mapAddress(const Position& position)
{
    return {u"https://www.openstreetmap.org/?mlat=%1&mlon=%2#map=18/%1/%2"_s.arg(
        QString::number(position.latitude, 'f', 5), QString::number(position.longitude, 'f', 5))};
}

QUrl copyrightAddress()
{
    return {u"https://www.openstreetmap.org/copyright"_s};
}

} // namespace entree
