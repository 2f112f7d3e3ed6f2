#pragma once

#include "ui/browse/browsing.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace entree::ui {

/// "Just like": a restaurant of any city, completed while typing.
class NameField : public QWidget {
    Q_OBJECT

public:
    /// `button`, if any, stands at the end of the row.
    NameField(Browsing& browser, QWidget* button, QWidget* parent = nullptr);

    bool isEmpty() const { return m_text->text().trimmed().isEmpty(); }
    void clear() { m_text->clear(); }
    void reloadCities();

    /// Starts a visit from the marked completion, or says what is missing.
    void submit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void complete();

    Browsing& m_browser;
    QLineEdit* m_text;
    QComboBox* m_city;
    QListWidget* m_completions;
    QLabel* m_hint;
    QWidget* m_describe = nullptr;
};

} // namespace entree::ui
