#pragma once

#include "engine/formats/own/own_file.h"
#include "ui/report/table_model.h"
#include "ui/state/background_job.h"
#include "ui/state/open_library.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;
class QTableView;

namespace entree::ui {

/// Shows what a map or a table would become, and lets the user correct that before anything is stored.
/// It deletes itself.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const OpenLibrary& library, QString path, QWidget* parent);

signals:
    /// `city` is for people and ratings.
    void confirmed(const std::shared_ptr<const entree::OwnData>& data, const QString& city);

private:
    struct Preview {
        FileLayout layout;
        /// Null if the file cannot be read like this.
        std::shared_ptr<OwnData> data;
        QString verdict;
        Table rows;
    };
    static Preview previewOf(const QString& path, const ImportChoices& choices,
                             const std::shared_ptr<const Knowledge>& knowledge, const Job& job);

    QWidget* makeChoices();
    void read();
    void present();
    void presentColumns();
    void presentCities();
    void confirm();

    const OpenLibrary& m_library;
    QString m_path;
    ImportChoices m_choices;
    Preview m_preview;
    QFormLayout* m_form = nullptr;
    QComboBox* m_kind;
    QComboBox* m_sheet;
    QComboBox* m_encoding;
    QComboBox* m_owner;
    QListWidget* m_cities;
    QCheckBox* m_asOne;
    std::map<QString, QComboBox*> m_columns;
    TableModel* m_model;
    QTableView* m_rows;
    QLabel* m_verdict;
    QPushButton* m_import;
    BackgroundJob m_job;
};

} // namespace entree::ui
