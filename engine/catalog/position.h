#pragma once

#include <QString>

#include <array>
#include <optional>

namespace entree {

/// In degrees.
struct Position {
    double latitude = 0;
    double longitude = 0;

    /// None if it is not on the earth. Nor is 0, 0 taken for a place, since that is how files say "unknown".
    static std::optional<Position> at(double latitude, double longitude);
    /// Coordinates as people write them, or a link to a map that has them.
    static std::optional<Position> in(const QString& text);

    /// "55.67610, 12.56830".
    QString text() const;
    bool operator==(const Position&) const = default;
};

/// A position in space, so that comparing two distances needs no trigonometry.
class Point {
public:
    explicit Point(const Position& position);

    /// In metres. Within a city, the straight line is as long as the way along the surface.
    double chordTo(const Point& other) const;
    double metresTo(const Point& other) const;
    bool operator==(const Point&) const = default;

private:
    std::array<double, 3> m_metres{};
};

} // namespace entree
