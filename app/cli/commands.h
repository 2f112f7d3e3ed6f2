#pragma once

#include "engine/base/text.h"
#include "engine/conversation/page.h"
#include "engine/formats/log_export.h"
#include "engine/workspace/contents.h"
#include "engine/workspace/experiment.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iosfwd>

/// One function for each command. Only cli.cpp knows the argument parser.
namespace entree::cli {

/// What every command is given.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    QString library;
    bool json = false;

    /// Each writes a line and flushes it.
    void print(const QString& line) const;
    void print(const QJsonObject& object) const;
    void warn(const QString& line) const;
    /// Columns padded to their widest cell.
    void printTable(const QList<QStringList>& rows) const;
};

/// A mistake in the command line that only the engine can notice.
class UsageError : public Error {
public:
    explicit UsageError(const Error& cause) : Error(cause) {}
};

/// Where and with what to recommend.
struct Setting {
    QString city;
    QString recommender = defaultRecommender;
    /// The name of a Source, or empty for the city's usual one.
    QString sessions;
    /// Whose memory breaks ties. Empty for a guest.
    QString diner;

    CityIndex cityIn(const Contents& contents) const;
    Source sourceIn(const Contents& contents, CityIndex place) const;
    /// Warns if part of the recommender has nothing to go on in the city, or learns from simulated visits.
    std::shared_ptr<const Advisor> advisorFor(const Contents& contents, CityIndex place,
                                              const Console& console) const;
};

/// The name as the library spells it. Throws, with the choices, if no one keeps a profile under it.
QString dinerNamed(Library& library, const QString& name);

/// "Open now", for what was typed as a time. Throws on anything else.
QString openAtNamed(const QString& time);

/// One critique, or several scales as a compound one. Throws on any other name.
Move critiqueNamed(const QStringList& names);

/// Passes on each line of the input as a JSON object. A bad one is answered with {"error": …}, and the rest
/// go on.
void answerLines(const Console& console, const std::function<void(const QJsonObject&)>& answer);

/// " (unscored)", or the part of a mixed list that suggested it, or nothing.
QString remarkOn(const Suggestion& suggestion);

QJsonArray restaurantsJson(const Catalog& catalog, std::span<const Suggestion> suggestions);

struct ImportOptions {
    QStringList paths;
    /// "entree", "consumers", or empty.
    QString download;
    /// To ask OpenStreetMap for, and which of its namesakes, from 1.
    QString place;
    int pick = 0;
    QString server;
    QString city;
    QString encoding;
    QString sheet;
    QString kind;
    /// FIELD=COLUMN.
    QStringList columns;
};
void importData(const Console& console, const ImportOptions& options);

/// With no new name it is removed.
void changeCity(const Console& console, const QString& city, const std::optional<QString>& newName);

struct CorrectOptions {
    QString restaurant;
    QString city;
    /// FACT=VALUE.
    QStringList settings;
    bool adds = false;
    bool reset = false;
};
void correctPlace(const Console& console, const CorrectOptions& options);

void info(const Console& console);

void list(const Console& console, const QString& city);

struct RecommendOptions {
    Setting setting;
    QString like;
    QStringList critiques;
    QString cuisine;
    QString near;
    QString openAt;
    int top = 10;
    bool explain = false;
    QString whyNot;
};
void recommend(const Console& console, const RecommendOptions& options);

void dialog(const Console& console, const Setting& setting, bool record);

void rank(const Console& console, const Setting& setting);

void recommenders(const Console& console);

struct KnowledgeOptions {
    QString load;
    QString save;
    /// Of the one to save, if that is not the one in use.
    QString digest;
    bool reset = false;
};
void knowledge(const Console& console, const KnowledgeOptions& options);
void profiles(const Console& console);
void forget(const Console& console, const QString& name);
void walk(const Console& console, const Setting& setting);

void evaluate(const Console& console, const Experiment& experiment);

struct RunsOptions {
    QString run;
    QString table;
    /// "csv", "latex", or empty.
    QString format;
};
void runs(const Console& console, const RunsOptions& options);

void backup(const Console& console, const QString& path);
void restore(const Console& console, const QString& path);

void exportData(const Console& console, const QString& folder, std::optional<Origin> origin,
                LogFormat format);

} // namespace entree::cli
