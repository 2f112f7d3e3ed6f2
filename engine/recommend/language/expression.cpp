#include "engine/recommend/language/expression.h"

#include "engine/base/text.h"

#include <algorithm>

namespace entree {
namespace {

constexpr qsizetype longestExpression = 500;

class Parser {
public:
    explicit Parser(QString text) : m_text(std::move(text)) {}

    Expression whole()
    {
        Expression expression = withArguments(named());
        if (skipSpaces(); m_at < m_text.size()) {
            throw expressionError(tr("The expression should end here."), m_text, m_at);
        }
        return expression;
    }

private:
    void skipSpaces()
    {
        while (m_at < m_text.size() && m_text[m_at].isSpace()) {
            ++m_at;
        }
    }

    bool take(char16_t sign)
    {
        skipSpaces();
        const bool found = m_at < m_text.size() && m_text[m_at] == sign;
        m_at += found ? 1 : 0;
        return found;
    }

    QString word(const QString& complaint)
    {
        skipSpaces();
        const qsizetype start = m_at;
        while (m_at < m_text.size() &&
               (m_text[m_at].isLetterOrNumber() || u"_.-+"_s.contains(m_text[m_at]))) {
            ++m_at;
        }
        if (m_at == start) {
            throw expressionError(complaint, m_text, m_at);
        }
        return m_text.mid(start, m_at - start).toLower();
    }

    Expression named()
    {
        skipSpaces();
        const qsizetype position = m_at;
        return {.name = word(tr("A recommender's name is missing here.")), .position = position};
    }

    Expression withArguments(Expression expression)
    {
        if (!take(u'(') || take(u')')) {
            return expression;
        }
        for (bool more = true; more; more = take(u',')) {
            Expression argument = named();
            if (!take(u'=')) {
                expression.parts.push_back(withArguments(std::move(argument)));
            } else if (std::ranges::count(expression.options, argument.name, &Expression::Option::name) > 0) {
                throw expressionError(tr("This option is given twice."), m_text, argument.position);
            } else {
                expression.options.push_back(
                    {argument.name, word(tr("A value is missing here.")), argument.position});
            }
        }
        if (!take(u')')) {
            throw expressionError(tr("A comma or a closing bracket is missing here."), m_text, m_at);
        }
        std::ranges::sort(expression.options, {}, &Expression::Option::name);
        return expression;
    }

    QString m_text;
    qsizetype m_at = 0;
};

} // namespace

void Expression::setOption(const QString& option, const QString& value)
{
    std::erase_if(options, [&](const Option& old) { return old.name == option; });
    if (!value.isEmpty()) {
        options.insert(std::ranges::lower_bound(options, option, {}, &Option::name), {option, value});
    }
}

QString Expression::text() const
{
    QStringList arguments;
    for (const Expression& part : parts) {
        arguments << part.text();
    }
    for (const Option& option : options) {
        arguments << option.name + u'=' + option.value;
    }
    return arguments.isEmpty() ? name : u"%1(%2)"_s.arg(name, arguments.join(u", "));
}

Expression parseExpression(const QString& text)
{
    if (text.size() > longestExpression) {
        throw Error(tr("A recommender expression has at most %1 characters.").arg(longestExpression));
    }
    return Parser(text).whole();
}

Error expressionError(const QString& message, const QString& text, qsizetype position)
{
    return Error(u"%1\n  %2\n  %3^"_s.arg(message, text, QString(position, u' ')));
}

} // namespace entree
