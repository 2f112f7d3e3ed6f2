#pragma once

#include "engine/conversation/conversation.h"
#include "engine/formats/source.h"
#include "engine/ratings/dataset.h"

#include <QTemporaryDir>

/// A made-up catalog small enough to work answers out by hand: tests/fixtures/village.
namespace entree::test {

constexpr RestaurantIndex koisPond = 0, noodleNook = 1, twinA = 2, twinB = 3, thaiTop = 4, bierUndBrot = 5,
                          mysteryCafe = 6, namelessGrub = 7, greenFork = 8, tacoShed = 9, waveOnThePier = 10,
                          sushiFarAway = 11;
constexpr CityIndex village = 0;

using Places = std::vector<RestaurantIndex>;

QString villageFolder();
/// Made-up data in the form of the Restaurant & consumer data.
QString townFolder();
SourceFiles villageFiles();
Dataset villageData();
const Guide& villageGuide();

Snapshot snapshotOf(const Catalog& catalog, const std::vector<std::vector<Step>>& sessions = {});
std::shared_ptr<const Advisor> villageAdvisor(const QString& expression,
                                              const std::vector<std::vector<Step>>& sessions = {});
Places placesOf(std::span<const Suggestion> suggestions);

/// A folder that goes away, with a place for a library in it.
class Scratch : public QTemporaryDir {
public:
    QString library() const { return filePath(QStringLiteral("library.sqlite")); }

    /// Makes the library and imports the data into it.
    QString libraryWith(const QString& data) const;
    QString write(const QString& name, const QByteArray& bytes) const;

    /// The rows that a query of the library gives, each with its columns joined by "|".
    QStringList rows(const char* sql) const;
    /// Every row of every table.
    QStringList dump() const;
    /// What SQLite's checks of integrity and of references find.
    QStringList damage() const;
    /// The library's file and its journal.
    QByteArray storedBytes() const;
};

enum class Packing : std::uint8_t { Zip, TarGz };
QByteArray pack(const FileSet& files, Packing packing, const QString& prefix = {});

} // namespace entree::test
