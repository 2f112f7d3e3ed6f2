#pragma once

#include "engine/lab/report.h"
#include "engine/workspace/study/analysis.h"
#include "ui/library/data_actions.h"
#include "ui/study/study_host.h"

namespace entree::ui {

/// The study that the Studies page shows: its text, what is wrong with that, and its data.
class OpenStudy : public QObject {
    Q_OBJECT

public:
    /// A version that the library has, or else a draft.
    struct Item {
        QString version;
        std::int64_t draft = 0;
        QString text;
        QString label;
        bool isInField = false;
    };

    OpenStudy(OpenLibrary& library, DataActions& actions, Banner& banner, QObject* parent);
    /// Keeps what was typed last.
    ~OpenStudy() override;
    Q_DISABLE_COPY_MOVE(OpenStudy)

    Library& library() { return m_library.library(); }
    const Contents& contents() const { return m_library.contents(); }

    const std::vector<Item>& items() const { return m_items; }
    /// Its text is empty if the library has no study.
    const Item& item() const { return m_item; }
    /// None if the text has a mistake.
    const std::optional<Study>& study() const { return m_study; }
    const std::optional<Error>& mistake() const { return m_mistake; }
    /// Null until it has been read.
    const std::shared_ptr<const StudyData>& data() const { return m_data; }
    const Report& results() const { return m_results; }
    /// Running it would split a study that is in the field.
    bool isNewVersion() const { return m_isNewVersion; }
    Cohort cohort() const { return m_cohort; }

    void open(Item item);
    /// Opens the version that this text is, or else a new draft.
    void openText(const QString& text);
    /// A new draft of the shipped example, under a name that is free.
    void openExample();
    /// Opens a version that has just come in. False if none has.
    bool takeImport();
    /// A stored version never changes, so the first edit makes a draft. That is kept and checked after a
    /// pause.
    void edit(const QString& text);
    void setCohort(Cohort cohort);
    void setPooling(bool isPooling);
    /// Reads the library again.
    void refresh();

    /// Does long work on the study, on a connection of its own, and says what that returns.
    void run(const QString& title, const std::function<QString(Library&, const Study&, const Job&)>& work);
    /// Trains its conditions, after freezing its data if that is still to do. Unless it `keeps`, nothing is
    /// stored.
    void withSetup(bool keeps, const std::function<void(const Setup&)>& use);
    void withSetup(const QString& version, const std::function<void(const Setup&)>& use);

signals:
    /// Another item's text is to be shown.
    void opened();
    void changed();
    void dataChanged();

private:
    void keepDraft();
    void listItems();
    void readData();

    OpenLibrary& m_library;
    DataActions& m_actions;
    Banner& m_banner;
    std::vector<Item> m_items;
    Item m_item;
    bool m_isUnkept = false;
    std::optional<Study> m_study;
    std::optional<Error> m_mistake;
    Cohort m_cohort = Cohort::Real;
    bool m_isPooling = false;
    bool m_isNewVersion = false;
    std::shared_ptr<const StudyData> m_data;
    Report m_results;
    QTimer m_pause;
    BackgroundJob m_reading;
};

} // namespace entree::ui
