#pragma once

#include "engine/base/names_of.h"

#include <vector>

namespace entree {

/// A user study, as its file gives it.
struct Study {
    enum class Design : std::uint8_t { Between, Within };
    static constexpr NamesOf<Design, 2> designNames{{"between", "within"}};

    /// What the recommenders learn from. It is never something that a person could ask to have erased.
    enum class Training : std::uint8_t { Imported, Simulated, Nothing };
    static constexpr NamesOf<Training, 3> trainingNames{{"imported", "simulated", "nothing"}};

    struct Condition {
        QString name;
        QString recommender;
        bool isClassic = false;
        bool explains = false;
        bool offersCompounds = false;

        bool operator==(const Condition&) const = default;
    };

    struct Task {
        QString name;
        QString scenario;
        /// Restaurants' ids. With no start, the task opens on the first screen.
        QString start;
        QString target;
        bool isPractice = false;
    };

    struct Question {
        enum class Kind : std::uint8_t { Likert, Choice, Text };
        static constexpr NamesOf<Kind, 3> kindNames{{"likert", "choice", "text"}};

        QString name;
        Kind kind = Kind::Likert;
        QString text;
        bool isOptional = false;
        int points = 5;
        QString low;
        QString high;
        bool isReversed = false;
        QStringList choices;
        /// What the answer tells `dm`, and each choice's value of it.
        QString trait;
        QStringList values;
    };

    struct Questionnaire {
        enum class When : std::uint8_t { Start, AfterTask, AfterCondition, End };
        static constexpr NamesOf<When, 4> whenNames{{"start", "after_task", "after_condition", "end"}};

        QString name;
        QString title;
        When when = When::End;
        /// The System Usability Scale, which is scored from 0 to 100.
        bool isSus = false;
        std::vector<Question> questions;
    };

    QString name;
    QString title;
    QString city;
    QString consent;
    QString farewell;
    QString researcherKey;
    int seed = 1;
    Design design = Design::Between;
    /// None for the city's simulated log if it has one, or else its imported ones.
    std::optional<Training> training;
    std::vector<Condition> conditions;
    /// The practice task, if there is one, comes first.
    std::vector<Task> tasks;
    std::vector<Questionnaire> questionnaires;

    QString text;
    /// Of what the file says: its comments, its layout and the way that it was saved do not count.
    QString digest;

    std::size_t practiceCount() const { return tasks.front().isPractice ? 1 : 0; }
};

} // namespace entree
