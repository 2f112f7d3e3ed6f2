#pragma once

#include "engine/base/error.h"

#include <vector>

namespace entree {

/// A recommender's name, such as `cascade(kb, cfh(peers=20))`.
struct Expression {
    struct Option {
        QString name;
        QString value;
        qsizetype position = 0;
    };

    QString name;
    std::vector<Expression> parts;
    /// Sorted by name.
    std::vector<Option> options;
    /// Where the name stands in the text that was parsed.
    qsizetype position = 0;

    /// An empty value removes the option.
    void setOption(const QString& option, const QString& value);

    /// The one spelling that logs and results use.
    QString text() const;
};

/// Checks the syntax only. Throws with the place of the mistake.
Expression parseExpression(const QString& text);

/// The message, then the text with a mark under the place.
Error expressionError(const QString& message, const QString& text, qsizetype position);

} // namespace entree
