#include "engine/formats/study_file.h"

#include "engine/base/files.h"
#include "engine/catalog/name_index.h"
#include "engine/formats/toml_document.h"
#include "engine/recommend/assembly.h"
#include "engine/recommend/basic/items.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <sstream>

namespace entree {
namespace {

constexpr std::size_t mostConditions = 12;
constexpr std::size_t mostItems = 200;

class StudyReader {
public:
    StudyReader(const TomlDocument& file, const Snapshot* data) : m_file(file), m_data(data) {}

    Study read()
    {
        const toml::table& root = m_file.root();
        m_file.allowOnly(root, u"name title city seed design learn_from researcher_key consent farewell "
                               "conditions practice tasks questionnaires"_s.split(u' '));
        Study study{.name = nameIn(root),
                    .title = textIn(root, "title"),
                    .city = cityIn(m_file.required(root, "city")),
                    .consent = textIn(root, "consent"),
                    .farewell = textIn(root, "farewell", tr("Thank you for taking part.")),
                    .researcherKey = textIn(root, "researcher_key"),
                    .seed = m_file.integer(m_file.required(root, "seed"), 0, std::numeric_limits<int>::max()),
                    .design = choiceIn(root, "design", Study::designNames)};
        if (root.contains("learn_from")) {
            study.training = choiceIn(root, "learn_from", Study::trainingNames);
        }
        study.conditions = listIn(root, "conditions", &StudyReader::condition, mostConditions);
        study.tasks = listIn(root, "tasks", &StudyReader::task, mostItems);
        if (study.design == Study::Design::Within && study.tasks.size() % study.conditions.size() != 0) {
            throw m_file.errorAt(*root.get("design"),
                                 tr("Within subjects each condition gets an equal share of the tasks, but %1 "
                                    "cannot be shared among %2.")
                                     .arg(study.tasks.size())
                                     .arg(study.conditions.size()));
        }
        if (const toml::node* practice = root.get("practice")) {
            m_file.allowOnly(*practice, {u"scenario"_s, u"start"_s, u"target"_s});
            study.tasks.insert(study.tasks.begin(),
                               taskIn(*practice, {.name = u"practice"_s, .isPractice = true}));
        }
        if (root.contains("questionnaires")) {
            study.questionnaires = listIn(root, "questionnaires", &StudyReader::questionnaire, mostItems);
        }
        return study;
    }

    Study::Questionnaire questionnaire(const toml::node& table)
    {
        m_file.allowOnly(table, u"name title when standard questions"_s.split(u' '));
        Study::Questionnaire own{.name = nameIn(table),
                                 .title = textIn(table, "title", tr("A few questions")),
                                 .when = choiceIn(table, "when", Study::Questionnaire::whenNames)};
        m_isAtStart = own.when == Study::Questionnaire::When::Start;
        const toml::node* standard = find(table, "standard");
        if (standard == nullptr) {
            own.questions = listIn(table, "questions", &StudyReader::question, mostItems);
            return own;
        }
        if (m_file.string(*standard).toLower() != u"sus" || find(table, "questions") != nullptr) {
            throw m_file.errorAt(*standard,
                                 tr("The one standard is “sus”, and it takes no further questions."));
        }
        const QString path = u":/data/sus.toml"_s;
        const TomlDocument sus(readTomlText(path), path);
        own.questions =
            StudyReader(sus, nullptr).listIn(sus.root(), "questions", &StudyReader::question, mostItems);
        own.isSus = true;
        return own;
    }

private:
    const toml::node* find(const toml::node& table, std::string_view key) const
    {
        return table.as_table()->get(key);
    }

    /// With no fallback it must be there.
    QString textIn(const toml::node& table, std::string_view key,
                   const std::optional<QString>& fallback = {}) const
    {
        if (fallback && find(table, key) == nullptr) {
            return *fallback;
        }
        const toml::node& node = m_file.required(table, key);
        const QString text = m_file.string(node).trimmed();
        if (text.isEmpty()) {
            throw m_file.errorAt(node, tr("This must not be empty."));
        }
        return text;
    }

    bool flagIn(const toml::node& table, std::string_view key, bool fallback) const
    {
        return find(table, key) == nullptr ? fallback : m_file.boolean(*find(table, key));
    }

    template <typename Enum, std::size_t Count>
    Enum choiceIn(const toml::node& table, std::string_view key, const NamesOf<Enum, Count>& names) const
    {
        return m_file.named(m_file.required(table, key), names, textIn(table, key));
    }

    QString nameIn(const toml::node& table) const
    {
        static const QRegularExpression form(uR"(\A[\p{L}\p{N}][\p{L}\p{N}_-]{0,39}\z)"_s);
        const QString name = textIn(table, "name").normalized(QString::NormalizationForm_C);
        if (!form.match(name).hasMatch()) {
            throw m_file.errorAt(*find(table, "name"),
                                 tr("A name has up to 40 letters, digits, - and _, and no spaces."));
        }
        return name;
    }

    template <typename Item>
    std::vector<Item> listIn(const toml::node& table, std::string_view key,
                             Item (StudyReader::*readOne)(const toml::node&), std::size_t most)
    {
        const toml::node& list = m_file.required(table, key);
        if (!list.is_array() || list.as_array()->empty() || list.as_array()->size() > most) {
            throw m_file.errorAt(list, tr("This needs from 1 to %1 items, each under [[%2]].")
                                           .arg(QString::number(most), QString::fromUtf8(key)));
        }
        std::vector<Item> items;
        for (const toml::node& node : *list.as_array()) {
            Item item = (this->*readOne)(node);
            if (std::ranges::count(items, item.name, &Item::name) > 0) {
                throw m_file.errorAt(*find(node, "name"), tr("The name “%1” is taken.").arg(item.name));
            }
            items.push_back(std::move(item));
        }
        return items;
    }

    void blaming(const toml::node& node, const std::function<void()>& check) const
    {
        try {
            check();
        } catch (const Error& error) {
            throw m_file.errorAt(node, error.message());
        }
    }

    QString cityIn(const toml::node& node)
    {
        const QString name = m_file.string(node).trimmed();
        if (m_data != nullptr) {
            blaming(node, [&] { m_city = cityNamed(m_data->guide->catalog(), name); });
        }
        return name;
    }

    Study::Condition condition(const toml::node& table)
    {
        static constexpr NamesOf<bool, 2> viewNames{{"modern", "classic"}};
        m_file.allowOnly(table, u"name recommender view explanations compounds"_s.split(u' '));
        Study::Condition own{.name = nameIn(table), .recommender = textIn(table, "recommender")};
        blaming(*find(table, "recommender"), [&] {
            const Expression expression = checkedExpression(own.recommender);
            own.recommender = expression.text();
            if (m_data != nullptr) {
                checkPeople(expression, *m_data->people);
                if (const QString gap = missingPeople(expression, *m_data, m_city); !gap.isEmpty()) {
                    throw Error(gap);
                }
            }
        });
        own.isClassic = find(table, "view") != nullptr && choiceIn(table, "view", viewNames);
        const bool hasCompounds = !own.isClassic && own.recommender.contains(u"guided");
        own.explains = flagIn(table, "explanations", !own.isClassic);
        own.offersCompounds = flagIn(table, "compounds", hasCompounds);
        if (own.explains && own.isClassic) {
            throw m_file.errorAt(*find(table, "explanations"), tr("The Classic view shows no explanations."));
        }
        if (own.offersCompounds && !hasCompounds) {
            throw m_file.errorAt(*find(table, "compounds"),
                                 tr("Only “guided”, in the modern view, offers compound critiques."));
        }
        return own;
    }

    Study::Task task(const toml::node& table)
    {
        m_file.allowOnly(table, u"name scenario start target"_s.split(u' '));
        if (nameIn(table) == u"practice") {
            throw m_file.errorAt(*find(table, "name"),
                                 tr("The practice task stands apart, under [practice]."));
        }
        return taskIn(table, {nameIn(table)});
    }

    Study::Task taskIn(const toml::node& table, Study::Task own) const
    {
        own.start = restaurantIn(table, "start");
        own.target = restaurantIn(table, "target");
        own.scenario =
            textIn(table, "scenario",
                   own.target.isEmpty() ? std::nullopt : std::optional(tr("Find this restaurant.")));
        if (!own.target.isEmpty() && own.target == own.start) {
            throw m_file.errorAt(*find(table, "target"), tr("The task would start on its target."));
        }
        return own;
    }

    QString restaurantIn(const toml::node& table, std::string_view key) const
    {
        const QString id = textIn(table, key, QString());
        if (id.isEmpty() || m_data == nullptr) {
            return id;
        }
        const Catalog& catalog = m_data->guide->catalog();
        const std::optional<RestaurantIndex> place = catalog.findRestaurant(id);
        if (!place) {
            QString hint;
            for (const NameIndex::Match& match : NameIndex(catalog).search(id, m_city)) {
                hint = tr(" %1 is %2.").arg(catalog.nameOf(match.restaurant), catalog.idOf(match.restaurant));
                break;
            }
            throw m_file.errorAt(*find(table, key),
                                 tr("The library has no restaurant with the id “%1”.").arg(id) + hint);
        }
        if (key == "target" && catalog.restaurants()[*place].city != m_city) {
            throw m_file.errorAt(*find(table, key), tr("A target must be in the study's city."));
        }
        return id;
    }

    Study::Question question(const toml::node& table)
    {
        using enum Study::Question::Kind;
        const Study::Question::Kind kind = choiceIn(table, "kind", Study::Question::kindNames);
        m_file.allowOnly(table,
                         (u"name kind text optional"_s + (kind == Likert   ? u" points low high reversed"_s
                                                          : kind == Choice ? u" choices trait values"_s
                                                                           : QString()))
                             .split(u' '));
        Study::Question own{.name = nameIn(table),
                            .kind = kind,
                            .text = textIn(table, "text"),
                            .isOptional = flagIn(table, "optional", kind == Text),
                            .low = textIn(table, "low", tr("Strongly disagree")),
                            .high = textIn(table, "high", tr("Strongly agree")),
                            .isReversed = flagIn(table, "reversed", false)};
        if (const toml::node* points = find(table, "points")) {
            own.points = m_file.integer(*points, 2, 11);
        }
        if (kind == Choice) {
            readChoices(table, own);
        }
        return own;
    }

    void readChoices(const toml::node& table, Study::Question& own) const
    {
        const toml::node& choices = m_file.required(table, "choices");
        for (const QString& choice : m_file.strings(choices)) {
            own.choices << choice.trimmed();
        }
        if (own.choices.size() < 2 || own.choices.contains(QString()) || own.choices.removeDuplicates() > 0) {
            throw m_file.errorAt(choices, tr("This needs two or more choices, all different."));
        }
        const toml::node* values = find(table, "values");
        own.trait =
            traitWord(textIn(table, "trait", values == nullptr ? std::optional(QString()) : std::nullopt));
        std::ranges::transform(values == nullptr ? own.choices : m_file.strings(*values),
                               std::back_inserter(own.values), traitWord);
        if (own.values.size() != own.choices.size()) {
            throw m_file.errorAt(*values, tr("This needs one value for each choice."));
        }
        if (!own.trait.isEmpty() && !m_isAtStart) {
            throw m_file.errorAt(*find(table, "trait"),
                                 tr("A trait must be asked at the start, before the tasks."));
        }
        if (!own.trait.isEmpty() && m_data != nullptr) {
            // A choice that no one has, such as "Prefer not to say", tells nothing. But one must fit.
            const QStringList known = traitChoices(*m_data->people)[own.trait];
            const auto fitting = std::ranges::find_first_of(own.values, known);
            blaming(*find(table, "trait"), [&] {
                checkTrait(*m_data->people, own.trait,
                           fitting == own.values.end() ? own.values.front() : *fitting);
            });
        }
    }

    const TomlDocument& m_file;
    const Snapshot* m_data;
    CityIndex m_city = 0;
    bool m_isAtStart = false;
};

} // namespace

Study parseStudy(const QString& text, const QString& name, const Snapshot* data)
{
    const TomlDocument file(text, name);
    Study study = StudyReader(file, data).read();
    std::ostringstream plain;
    plain << toml::json_formatter(file.root());
    // Qt's compact form does not depend on how toml++ lays its text out.
    const QByteArray json =
        QJsonDocument::fromJson(QByteArray::fromStdString(plain.str())).toJson(QJsonDocument::Compact);
    study.text = text;
    study.digest =
        QString::fromLatin1(QCryptographicHash::hash(json, QCryptographicHash::Sha256).toHex().left(12));
    return study;
}

} // namespace entree
