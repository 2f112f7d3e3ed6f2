#include "engine/ratings/people.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <cmath>

namespace entree {

Rating ExplicitRating::normalised() const
{
    constexpr double steps = 20;
    const double centred = std::clamp(2 * (value - lowest) / (highest - lowest) - 1, -1.0, 1.0);
    return {restaurant, static_cast<float>(std::round(centred * steps) / steps), std::nullopt};
}

QString traitWord(const QString& text)
{
    return folded(text).replace(u' ', u'_');
}

std::map<QString, QStringList> traitChoices(const People& people)
{
    std::map<QString, QStringList> choices;
    for (const Person& person : people) {
        for (const auto& [name, value] : person.traits) {
            choices[name] << value;
        }
    }
    for (auto& [name, values] : choices) {
        values.removeDuplicates();
        values.sort();
    }
    return choices;
}

void checkTrait(const People& people, const QString& name, const QString& value)
{
    const QMap<QString, QStringList> choices(traitChoices(people));
    if (!choices.contains(name)) {
        throw Error(tr("No one in the library has the trait “%1”.").arg(name) +
                    whichOf(name, choices.keys()));
    }
    if (!choices[name].contains(value)) {
        throw Error(tr("No one in the library has %1 “%2”.").arg(name, value) +
                    whichOf(value, choices[name]));
    }
}

} // namespace entree
