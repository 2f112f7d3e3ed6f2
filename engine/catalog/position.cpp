#include "engine/catalog/position.h"

#include "engine/base/text.h"

#include <QRegularExpression>
#include <QUrl>

#include <cmath>
#include <numbers>

namespace entree {
namespace {

constexpr double earthRadius = 6'371'000;

std::optional<Position> positionInLink(const QString& link)
{
    // The marker comes before the middle of the view.
    static const QList<QRegularExpression> forms = [] {
        QList<QRegularExpression> all;
        for (QString form :
             {u"!3dN!4dN"_s, u"[?&]m?lat=N&m?lo?ng?=N"_s,
              uR"([?&](?:q|query|ll|sll|destination|daddr|coordinate|cp)=(?:loc:)?N[,~][ +]*N)"_s,
              u"^geo:N,N"_s, uR"(/(?:search|place)/N,[ +]*N)"_s, u"/@N,N"_s, uR"(map=[\d.]+/N/N)"_s}) {
            all << QRegularExpression(form.replace(u'N', uR"((-?\d+(?:\.\d+)?))"_s));
        }
        return all;
    }();
    const QString plain = QUrl::fromPercentEncoding(link.toUtf8());
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch match = form.match(plain); match.hasMatch()) {
            return Position::at(match.captured(1).toDouble(), match.captured(2).toDouble());
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Position> Position::at(double latitude, double longitude)
{
    const bool isReal =
        std::abs(latitude) <= 90 && std::abs(longitude) <= 180 && (latitude != 0 || longitude != 0);
    return isReal ? std::optional(Position{latitude, longitude}) : std::nullopt;
}

std::optional<Position> Position::in(const QString& text)
{
    static const QString angle =
        uR"(([-−+]?\d{1,3}(?:[.,]\d+)?)\s*(?:°\s*(?:(\d{1,2}(?:\.\d+)?)['′]\s*(?:(\d{1,2}(?:\.\d+)?)["″]\s*)?)?)?)"_s;
    static const QRegularExpression pair(
        uR"(\A[(\[]?%1([NS])?(?:\s*[,;]\s*|\s+)%1([EW])?[)\]]?\z)"_s.arg(angle),
        QRegularExpression::CaseInsensitiveOption);
    const QString trimmed = text.trimmed();
    if (trimmed.contains(u':') || trimmed.contains(u'/')) {
        return positionInLink(trimmed);
    }
    // With two commas and nothing else between the digits, either could be the decimal one.
    static const QRegularExpression ambiguous(uR"(\A[^,\s;]*,[^,\s;]*,[^,\s;]*\z)"_s);
    const QRegularExpressionMatch match = pair.match(trimmed.contains(ambiguous) ? QString() : trimmed);
    const auto degrees = [&](int first) {
        const double whole = match.captured(first).replace(u',', u'.').replace(u'−', u'-').toDouble();
        const double size = std::abs(whole) + match.captured(first + 1).toDouble() / 60 +
                            match.captured(first + 2).toDouble() / 3600;
        const QString side = match.captured(first + 3).toUpper();
        return std::signbit(whole) || side == u"S" || side == u"W" ? -size : size;
    };
    return match.hasMatch() ? at(degrees(1), degrees(5)) : std::nullopt;
}

QString Position::text() const
{
    return u"%1, %2"_s.arg(latitude, 0, 'f', 5).arg(longitude, 0, 'f', 5);
}

Point::Point(const Position& position)
{
    const double up = position.latitude * std::numbers::pi / 180;
    const double round = position.longitude * std::numbers::pi / 180;
    m_metres = {earthRadius * std::cos(up) * std::cos(round), earthRadius * std::cos(up) * std::sin(round),
                earthRadius * std::sin(up)};
}

double Point::chordTo(const Point& other) const
{
    double squares = 0;
    for (std::size_t axis = 0; axis < m_metres.size(); ++axis) {
        squares += (m_metres[axis] - other.m_metres[axis]) * (m_metres[axis] - other.m_metres[axis]);
    }
    return std::sqrt(squares);
}

double Point::metresTo(const Point& other) const
{
    return 2 * earthRadius * std::asin(std::min(1.0, chordTo(other) / (2 * earthRadius)));
}

} // namespace entree
