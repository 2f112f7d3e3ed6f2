#include "engine/catalog/correction.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace entree {
namespace {

std::optional<int> correctedPrice(const QString& text)
{
    const int level =
        std::ranges::all_of(text, [](QChar one) { return one.category() == QChar::Symbol_Currency; })
            ? static_cast<int>(text.size())
            : text.toInt();

    return text.isEmpty() ? std::nullopt : std::optional(checkedPrice(level, text));
}

Quality correctedQuality(const QString& text, bool isGraded)
{
    if (text.isEmpty()) {
        return {};
    }
    const double grade = QString(text).replace(u',', u'.').toDouble();
    if (std::isnan(grade) || grade < 1 || grade > bestGrade) {
        throw Error(tr("A quality is a number from 1 to 5, not “%1”.").arg(text));
    }
    return isGraded ? Quality{qRound(grade), qRound(grade), qRound(grade)}
                    : Quality{.overall = qRound(grade / bestGrade * bestOverall),
                              .verdict = tr("%1 of 5").arg(grade)};
}

} // namespace

void correct(Restaurant& restaurant, const Correction& correction, Catalog& catalog, bool isGraded)
{
    static const QRegularExpression separators(u"[,;]"_s);
    Details& details = restaurant.details;
    for (const auto& [fact, text] : correction) {
        switch (fact) {
        case Fact::Name:
            if (text.isEmpty()) {
                throw Error(tr("A restaurant needs a name."));
            }
            restaurant.name = text;
            break;
        case Fact::Cuisines:
            std::erase_if(restaurant.features,
                          [&](FeatureIndex own) { return catalog.features()[own].code == cuisineCode; });
            for (const QString& name : text.split(separators)) {
                if (!folded(name).isEmpty()) {
                    restaurant.features.push_back(catalog.add(Feature{cuisineCode, name.simplified()}));
                }
            }
            break;
        case Fact::Price: restaurant.price = correctedPrice(text); break;
        case Fact::Quality: restaurant.quality = correctedQuality(text, isGraded); break;
        case Fact::Position:
            details.position = Position::in(text);
            if (!details.position && !text.isEmpty()) {
                throw Error(
                    tr("“%1” is neither coordinates, such as 55.676, 12.568, nor a map link that has them.")
                        .arg(text));
            }
            break;
        case Fact::Gone:
            if (text != u"yes" && text != u"no") {
                throw Error(tr("“gone” is yes or no, not “%1”.").arg(text));
            }
            restaurant.isGone = text == u"yes";
            break;
        case Fact::Address: details.address = text; break;
        case Fact::Hours: details.hours = text; break;
        case Fact::Phone: details.phone = text; break;
        case Fact::Website: details.website = text; break;
        }
    }
}

} // namespace entree
