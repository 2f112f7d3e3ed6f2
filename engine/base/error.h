#pragma once

#include <QByteArray>
#include <QException>
#include <QString>

namespace entree {

/// The one failure type. Its message is written for the user.
class Error : public QException {
public:
    explicit Error(QString message, QString file = {}, int line = 0);

    const QString& message() const { return m_message; }
    const QString& file() const { return m_file; }
    int line() const { return m_line; }

    /// "file:line: message", with the parts that are known.
    QString text() const { return QString::fromUtf8(m_text); }

    const char* what() const noexcept override { return m_text.constData(); }
    void raise() const override { throw *this; }
    Error* clone() const override { return new Error(*this); }

private:
    QString m_message;
    QString m_file;
    int m_line;
    QByteArray m_text;
};

} // namespace entree
