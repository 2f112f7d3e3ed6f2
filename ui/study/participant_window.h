#pragma once

#include "engine/workspace/study/freezing.h"
#include "ui/browse/browse_page.h"
#include "ui/study/sheets.h"
#include "ui/study/task_browser.h"
#include "ui/widgets/banner.h"

namespace entree::ui {

/// Who is to sit down.
struct Admission {
    Cohort cohort = Cohort::Real;
    /// One who has consented before.
    std::optional<Participant> returning;
    /// The number whose session is shown without storing anything.
    std::optional<int> preview;
    /// No one: the program has started again before the researcher came back.
    bool isOver = false;
};

/// All that a participant sees, from consent to farewell. Only the researcher's key closes it.
class ParticipantWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws if the library cannot be opened, or a returning participant's log cannot be read.
    ParticipantWindow(const QString& libraryPath, Setup setup, Admission admission, QWidget* parent);

signals:
    void left();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    const Study& study() const { return m_setup.rig->study; }
    QLayout* makeFooter();
    Sheet* openSheet(const QString& heading);
    Sheet* showSheet(Sheet* sheet);
    void askForConsent();
    void consent();
    void admit(Sitting sitting);
    void present();
    void presentBriefing(const StudyStage& stage);
    void prepareSearch(const StudyStage& stage);

    void addCode(Sheet* sheet) const;
    void sayGoodbye(const QString& text);
    void askToWithdraw();
    void askForKey();

    Library m_library;
    Setup m_setup;
    Admission m_admission;
    Banner* m_banner;
    QStackedWidget* m_pages;
    QLabel* m_progress;
    QLabel* m_code;
    QPushButton* m_withdraw;
    QLabel* m_task;
    QPushButton* m_giveUp;
    TaskBrowser* m_browser = nullptr;
    BrowsePage* m_browse = nullptr;
    Sheet* m_sheet = nullptr;
};

} // namespace entree::ui
