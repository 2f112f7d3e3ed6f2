#include "engine/study/codes.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace entree {
namespace {

/// Crockford's, which has no signs that look alike.
constexpr QLatin1StringView codeSigns("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
constexpr int randomSigns = 10;

QByteArray hashOfCode(const QString& signs)
{
    return QCryptographicHash::hash(signs.left(randomSigns).toLatin1(), QCryptographicHash::Sha256);
}

QString checkSigns(const QString& signs)
{
    const QByteArray hash = hashOfCode(signs);
    return QString(codeSigns[hash[30] & 31]) + codeSigns[hash[31] & 31];
}

} // namespace

QString codeFrom(std::uint64_t bits)
{
    QString code;
    for (; code.size() < randomSigns; bits >>= 5U) {
        code += codeSigns[static_cast<qsizetype>(bits & 31U)];
    }
    return code.append(checkSigns(code)).insert(8, u'-').insert(4, u'-');
}

QUuid participantKey(const QString& code)
{
    static const QRegularExpression separators(u"[^0-9A-Z]"_s);
    const QString signs =
        code.toUpper().remove(separators).replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
    if (signs.mid(randomSigns) != checkSigns(signs)) {
        throw Error(
            tr("“%1” is not a participant's code. Check it for a slip: it has twelve signs.").arg(code));
    }
    return ownerKey(QUuid::fromRfc4122(hashOfCode(signs).first(16)));
}

QUuid visitKey(QUuid participant, std::uint16_t number)
{
    participant.data4[6] = static_cast<uchar>(number >> 8U);
    participant.data4[7] = static_cast<uchar>(number);
    return participant;
}

} // namespace entree
