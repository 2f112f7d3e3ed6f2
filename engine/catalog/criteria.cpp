#include "engine/catalog/criteria.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace entree {

QJsonObject toJson(const Criteria& criteria)
{
    QJsonObject object;
    for (const auto& [wish, value] : criteria) {
        object[wishNames[wish]] = wish == Wish::Price ? QJsonValue(value.toInt()) : QJsonValue(value);
    }
    return object;
}

Criteria criteriaFromJson(const QJsonObject& object)
{
    Criteria criteria;
    for (const QString& key : object.keys()) {
        const std::optional<Wish> wish = wishNames.find(key);
        if (!wish) {
            throw Error(tr("A query has no “%1”. It takes %2.").arg(key, wishNames.all().join(u", ")));
        }
        const QJsonValue value = object[key];
        if (value.isString() || value.isDouble()) {
            criteria[*wish] = value.toVariant().toString().trimmed();
        } else if (!value.isNull()) {
            throw Error(tr("The query's “%1” must be text or a number.").arg(key));
        }
    }
    return criteria;
}

} // namespace entree
