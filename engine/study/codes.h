#pragma once

#include "engine/base/random.h"

#include <QString>
#include <QUuid>

/// A participant's code, and the keys that follow from it. The code alone is therefore enough to withdraw
/// someone, even before their data has come in.
namespace entree {

/// Such as "7KQ2-M9XD-4TRB": 50 random bits, and two signs that catch a slip.
QString codeFrom(std::uint64_t bits);

/// Forgives the letter case, spaces, and O, I or L for a digit. Throws on any other slip.
QUuid participantKey(const QString& code);

/// A visit's key is its participant's but for the last two bytes, so that a withdrawal finds every copy.
QUuid visitKey(QUuid participant, std::uint16_t number);
inline QUuid ownerKey(const QUuid& visit)
{
    return visitKey(visit, 0);
}

} // namespace entree
