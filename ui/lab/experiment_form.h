#pragma once

#include "engine/workspace/experiment.h"
#include "ui/state/open_library.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace entree::ui {

/// A paper's study, or one's own.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(OpenLibrary& library, QWidget* parent = nullptr);

    Experiment experiment() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addOwnRows();
    void addOutsideRows();
    void addRow(const QString& label, QWidget* field, std::initializer_list<Experiment::Kind> kinds);
    void listCities();
    void showRows();

    OpenLibrary& m_library;
    QFormLayout* m_form;
    std::vector<std::pair<QWidget*, std::vector<Experiment::Kind>>> m_rows;
    QComboBox* m_study;
    QLabel* m_about;
    QPlainTextEdit* m_recommenders;
    QString m_suggested;
    QComboBox* m_protocol;
    QComboBox* m_city;
    QComboBox* m_sessions;
    QComboBox* m_diner;
    QSpinBox* m_trials;
    QLineEdit* m_conditions;
    QComboBox* m_split;
    QSpinBox* m_fraction;
    QSpinBox* m_folds;
    QSpinBox* m_seed;
    QCheckBox* m_entriesOnly;
    QCheckBox* m_precision;
    QLineEdit* m_exportFolder;
    QLineEdit* m_runFiles;
};

} // namespace entree::ui
