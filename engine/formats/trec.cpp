#include "engine/formats/trec.h"

#include "engine/base/files.h"
#include "engine/base/random.h"
#include "engine/recommend/hybrid/filled.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace entree::trec {
namespace {

QByteArray profileLine(QJsonObject object, const Catalog& catalog, ProfileView profile, const Traits& person)
{
    QJsonArray steps;
    for (const Rating& rating : profile) {
        steps.append(QJsonArray{catalog.idOf(rating.restaurant), rating.action
                                                                     ? QJsonValue(actionNames[*rating.action])
                                                                     : QJsonValue(rating.value)});
    }
    object[u"profile"] = steps;
    QJsonObject traits;
    for (const auto& [name, value] : person) {
        traits[name] = value;
    }
    if (!traits.isEmpty()) {
        object[u"person"] = traits;
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray trainingLines(const Snapshot& training)
{
    QByteArray lines;
    const Profiles& profiles = training.ratings->profiles();
    for (ProfileIndex at = 0; at < profiles.size(); ++at) {
        lines += profileLine({}, training.guide->catalog(), profiles[at],
                             traitsOfOwner(profiles.ownerOf(at), *training.people));
    }
    return lines;
}

/// TREC tools break ties by the document's name, which is not chance. So ties are shuffled, and every score
/// differs.
QByteArray runLines(const QByteArray& id, const QByteArray& tag, const Scores& scores, Candidates candidates,
                    const QByteArrayList& ids, std::size_t depth, Random& random)
{
    std::vector<std::size_t> order = rankedOrder(scores);
    random.shuffle(order);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return scores.sortKey(at); });
    order.resize(std::min(depth, order.size()));
    QByteArray lines;
    for (qulonglong rank = 1; rank <= order.size(); ++rank) {
        lines += id + " Q0 " + ids[candidates[order[rank - 1]]] + ' ' + QByteArray::number(rank) + ' ' +
                 QByteArray::number(order.size() + 1 - rank) + ' ' + tag + '\n';
    }
    return lines;
}

} // namespace

FoldObserver exporter(const Log& log, const QString& folder, std::size_t depth, const Job& job)
{
    return [&log, folder, depth, &job](const Fold& fold, std::span<const Condition> conditions,
                                       const QString& stamp, std::span<const Resolved> trained) {
        const Catalog& catalog = log.snapshot.guide->catalog();
        const QDir target(
            QDir(folder).filePath((fold.isMultiVisit ? u'M' : u'S') + QString::number(fold.number + 1)));
        QDir().mkpath(target.path());
        writeFile(target.filePath(u"train.jsonl"_s), trainingLines(fold.training));
        QByteArrayList ids;
        for (RestaurantIndex place = 0; place < catalog.restaurants().size(); ++place) {
            ids << catalog.idOf(place).toUtf8();
        }
        const auto eachTrial = [&](const QString& file, const auto& linesOf) {
            QByteArray text;
            for (std::size_t at = 0; at < conditions.size(); ++at) {
                for (std::size_t index = 0; index < fold.trials[at].size(); ++index) {
                    job.throwIfStopped();
                    text +=
                        linesOf(fold.trials[at][index], trialId(conditions[at], fold.number, index, stamp));
                }
            }
            writeFile(target.filePath(file), text);
        };
        eachTrial(u"trials.jsonl"_s, [&](const Trial& trial, const QString& id) {
            QJsonObject object{{u"id"_s, id}};
            if (!trial.choices.empty()) {
                QJsonArray choices;
                for (const RestaurantIndex choice : trial.choices) {
                    choices << catalog.idOf(choice);
                }
                object[u"choices"] = choices;
            }
            return profileLine(object, catalog, trial.context.profile, trial.context.person);
        });
        eachTrial(u"qrels.txt"_s, [&](const Trial& trial, const QString& id) {
            return QByteArray(id.toUtf8() + " 0 " + ids[trial.target] + " 1\n");
        });
        for (int number = 1; const Resolved& each : trained) {
            Random random(static_cast<std::uint64_t>(fold.number));
            const QByteArray tag = QString(each.expression).remove(u' ').toUtf8();
            constexpr qsizetype longestName = 120;
            const QString name = tag.size() > longestName ? QString::number(number) : QString::fromUtf8(tag);
            ++number;
            eachTrial(name + u".run"_s, [&](const Trial& trial, const QString& id) {
                const std::vector<RestaurantIndex> candidates =
                    trial.candidatesIn(catalog.restaurantsIn(log.city));
                const Scores scores = filled(each.recommender->score(trial.context, candidates, nullptr),
                                             trial.choices.empty() ? std::nullopt : each.neutral);
                return runLines(id.toUtf8(), tag, scores, candidates, ids, depth, random);
            });
        }
    };
}

std::vector<OutsideRun> readRuns(const QStringList& paths, const Catalog& catalog, const Job& job)
{
    constexpr qsizetype fieldCount = 6;
    std::vector<OutsideRun> runs;
    // For each run and trial.
    QHash<std::pair<QString, QString>, QSet<RestaurantIndex>> scored;
    for (const QString& path : paths) {
        const QString text = withPlainNewlines(decodeText(readFile(path), path)).replace(u'\t', u' ');
        if (text.trimmed().isEmpty()) {
            throw Error(tr("This run is empty."), path);
        }
        for (int number = 0; const QStringView line : qTokenize(text, u'\n')) {
            ++number;
            job.throwIfStopped();
            const QList<QStringView> fields = line.split(u' ', Qt::SkipEmptyParts);
            if (fields.isEmpty()) {
                continue;
            }
            bool isNumber = false;
            const double score = fields.value(4).toDouble(&isNumber);
            if (fields.size() != fieldCount || !isNumber || !std::isfinite(score)) {
                throw Error(tr("A line of a run is a trial's id, Q0, a restaurant's id, a rank, a score and "
                               "a tag, with spaces between them."),
                            path, number);
            }
            const std::optional<RestaurantIndex> place = catalog.findRestaurant(fields[2].toString());
            if (!place) {
                throw Error(tr("The library has no restaurant “%1”.").arg(fields[2]), path, number);
            }
            auto run =
                std::ranges::find_if(runs, [&](const OutsideRun& known) { return known.name == fields[5]; });
            auto& scores = (run == runs.end() ? runs.emplace_back(OutsideRun{fields[5].toString()}) : *run)
                               .scores[fields[0].toString()];
            QSet<RestaurantIndex>& places = scored[{fields[5].toString(), fields[0].toString()}];
            if (places.insert(*place); std::cmp_equal(places.size(), scores.size())) {
                throw Error(tr("This run has already scored %1 in this trial.").arg(fields[2]), path, number);
            }
            scores.emplace_back(*place, score);
        }
    }
    return runs;
}

} // namespace entree::trec
