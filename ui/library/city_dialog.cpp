#include "ui/library/city_dialog.h"

#include "ui/theme/theme.h"
#include "ui/widgets/link.h"
#include "ui/widgets/parts.h"

#include <QListWidget>

namespace entree::ui {

CityDialog::CityDialog(Library& library, QWidget* parent)
    : QDialog(parent),
      m_library(library),
      m_name(makeField(u"cityName"_s, tr("Such as Copenhagen"))),
      m_server(makeField(u"server"_s, tr("The Overpass server"))),
      m_search(makeButton(tr("Search"), u"searchCity"_s)),
      m_matches(new QListWidget),
      m_status(makeParagraph(tr("Searching sends this name to the server below, and nothing else."), "muted",
                             u"cityStatus"_s)),
      m_fetch(makeButton(tr("Get its restaurants"), u"fetchCity"_s, "primary"))
{
    setObjectName(u"cityDialog"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Eat in my city"));
    m_name->setAccessibleName(tr("The city's name"));
    try {
        m_server->setText(Overpass::usualServer(library).toString());
    } catch (const Error& error) {
        m_status->setText(error.text());
    }
    m_matches->setObjectName(u"cityMatches"_s);
    m_matches->setAccessibleName(tr("The places of that name"));
    m_matches->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* file = makeButton(tr("From a file…"), u"cityFromFile"_s);
    QPushButton* cancel = makeButton(tr("Cancel"), u"cancel"_s);
    auto* credit = new MapCredit;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(tr("Where are you?"), "heading"));
    layout->addLayout(makeRow({m_name, m_search}));
    layout->addWidget(m_status);
    layout->addWidget(m_matches, 1);
    layout->addLayout(makeRow({makeLabel(tr("Server"), "muted"), m_server, credit}));
    layout->addLayout(makeRow({file, nullptr, cancel, m_fetch}));
    credit->setShown(true);
    resize(scaled(this, 640), scaled(this, 460));
    setBusy(false);

    connect(m_search, &QPushButton::clicked, this, &CityDialog::search);
    connect(m_name, &QLineEdit::textEdited, this, [this] { m_search->setDefault(true); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(file, &QPushButton::clicked, this, [this] {
        reject();
        emit fileWanted();
    });
    connect(m_matches, &QListWidget::itemDoubleClicked, m_fetch, &QPushButton::click);
    connect(m_fetch, &QPushButton::clicked, this, [this] {
        accept();
        emit picked(m_areas[m_matches->currentRow()], QUrl(m_server->text().trimmed()));
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        m_status->setText(message);
        setBusy(false);
    });
}

void CityDialog::search()
{
    m_matches->clear();
    setBusy(true);
    m_status->setText(tr("Asking OpenStreetMap…"));
    m_job.start([this, path = m_library.path(), name = m_name->text(),
                 server = QUrl(m_server->text().trimmed())](const Job& job) {
        Library library(path);
        return [this, areas = Overpass(library, server).find(name, job)] {
            m_areas = areas;
            for (const MapArea& area : areas) {
                m_matches->addItem(area.name + u'\n' + area.about);
            }
            m_matches->setCurrentRow(0);
            m_status->setText(counted(areas.size(), tr("Is this the one?"),
                                      tr("%1 places have that name. Which is yours?")));
            setBusy(false);
        };
    });
}

void CityDialog::setBusy(bool isBusy)
{
    const bool hasMatches = m_matches->count() > 0;
    m_search->setEnabled(!isBusy);
    m_fetch->setEnabled(hasMatches);
    (hasMatches ? m_fetch : m_search)->setDefault(true);
    (hasMatches ? static_cast<QWidget*>(m_matches) : m_name)->setFocus();
}

} // namespace entree::ui
