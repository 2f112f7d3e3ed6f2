#include "engine/lab/plan.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace entree {

Condition conditionNamed(const QString& name, Protocol protocol)
{
    static const QRegularExpression shape(uR"(^([SM])([1-9]\d{0,3})(?:P([1-9]\d{0,3}))?$)"_s);
    const QRegularExpressionMatch match = shape.match(name.trimmed().toUpper());
    Condition condition{match.captured(1) == u"M", match.captured(2).toUInt(), match.captured(3).toUInt(),
                        match.captured()};
    const bool isPick = protocol == Protocol::Pick;
    const std::size_t asked = isPick ? condition.choices() : 1;
    if (condition.size <= asked || condition.told > (isPick ? condition.size - asked : 0)) {
        throw Error(isPick ? tr("“%1” is no condition. It is S or M and a size of 3 or more, and may add the "
                                "profile's length, as in S15P4.")
                                 .arg(name)
                           : tr("“%1” is no condition. It is S for single visits or M for joined ones, and a "
                                "size of 2 or more, as in S10.")
                                 .arg(name));
    }
    condition.told = condition.told > 0 ? condition.told : condition.size - asked;
    return condition;
}

QStringList papersConditions(Protocol protocol)
{
    return (protocol == Protocol::Rank ? u"S5 S10 S15 M10 M20 M30"_s : u"S15P4 S15P6 S15P8 S10P5 S5P2"_s)
        .split(u' ');
}

} // namespace entree
