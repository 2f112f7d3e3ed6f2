#pragma once

#include "ui/browse/browser.h"

#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace entree::ui {

/// The strip across the top: the pages, then the city and the recommender.
class Header : public QFrame {
    Q_OBJECT

public:
    Header(Browser& browser, QLayout* pageButtons, QWidget* parent = nullptr);

private:
    void chooseRecommender();
    void present();
    void presentNotices();
    void listRecommenders();

    Browser& m_browser;
    /// The options that a choice last had, by its name, so that a person's answers outlast a look at another.
    QHash<QString, QString> m_lastUsed;
    QLabel* m_notice;
    QProgressBar* m_training;
    QPushButton* m_cancel;
    QComboBox* m_city;
    std::int64_t m_catalogRevision = -1;
    QComboBox* m_recommender;
};

} // namespace entree::ui
